-- The whole current schema. Times are Unix milliseconds, gold is whole coins, booleans are 0 or 1.

-- Community and accounts ------------------------------------------------------------------

CREATE TABLE settings (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    name          TEXT    NOT NULL,
    time_zone     TEXT    NOT NULL,
    versus        INTEGER NOT NULL,
    camp          INTEGER NOT NULL,
    email_sign_up INTEGER NOT NULL
) STRICT;
INSERT INTO settings VALUES (1, 'Mea Culpa', 'UTC', 1, 1, 1);

CREATE TABLE users (
    id            TEXT PRIMARY KEY, -- a UUID
    name          TEXT NOT NULL,
    discord_id    TEXT UNIQUE,      -- text: it does not survive as a number
    username      TEXT,
    username_key  TEXT UNIQUE,      -- the username in lower case
    email         TEXT UNIQUE,      -- in lower case
    password_hash TEXT,             -- Argon2id; NULL for a player whom a DM added
    discord_login INTEGER NOT NULL DEFAULT 0, -- they have logged in with Discord
    avatar_url    TEXT,             -- one of the gallery's, or an upload's
    created_at    INTEGER NOT NULL,
    deleted_at    INTEGER           -- the row stays, anonymous, for the books and rivals' histories
) STRICT;
CREATE INDEX users_deleted ON users (id) WHERE deleted_at IS NOT NULL;

-- The picture that a user uploaded. Its name changes with each upload, so browsers may keep it.
CREATE TABLE avatars (
    user_id TEXT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    name    TEXT NOT NULL UNIQUE,
    image   BLOB NOT NULL -- JPEG
) STRICT;

CREATE TABLE user_roles (
    user_id TEXT NOT NULL REFERENCES users ON DELETE CASCADE,
    role    TEXT NOT NULL CHECK (role IN ('player', 'dm', 'moderator', 'admin')),
    PRIMARY KEY (user_id, role)
) STRICT, WITHOUT ROWID;

-- The dm and admin roles count only while the user's Discord id is here.
CREATE TABLE whitelist (
    discord_id   TEXT PRIMARY KEY,
    note         TEXT    NOT NULL,
    only_by_link INTEGER NOT NULL,
    created_at   INTEGER NOT NULL,
    renewed_at   INTEGER NOT NULL, -- registering without the link works for 48 hours from this
    claimed_at   INTEGER
) STRICT;

-- One login. A cookie or an access token names its row, so deleting the row ends it at once.
CREATE TABLE sessions (
    id         TEXT PRIMARY KEY,
    user_id    TEXT    NOT NULL REFERENCES users ON DELETE CASCADE,
    way        TEXT    NOT NULL, -- 'discord_id', which needs the whitelist; 'email'; or 'discord', vouched for by Discord
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX sessions_by_user ON sessions (user_id);

CREATE TABLE refresh_tokens (
    hash       BLOB PRIMARY KEY,
    session_id TEXT    NOT NULL REFERENCES sessions ON DELETE CASCADE,
    used_at    INTEGER,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX refresh_tokens_by_session ON refresh_tokens (session_id);

-- One-time links. A new one replaces the last of its purpose and subject.
CREATE TABLE links (
    hash       BLOB PRIMARY KEY,
    purpose    TEXT    NOT NULL, -- first_run, invite, reset or merge
    subject    TEXT    NOT NULL, -- a Discord id for an invite, a user's id for a reset or merge
    expires_at INTEGER NOT NULL,
    UNIQUE (purpose, subject)
) STRICT, WITHOUT ROWID;

-- A form's nonce or an Idempotency-Key, stored in the transaction of the action it caused.
CREATE TABLE requests (
    actor_id   TEXT    NOT NULL,
    key        TEXT    NOT NULL,
    body_hash  BLOB    NOT NULL,
    reply      TEXT    NOT NULL, -- the action's result, as JSON
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (actor_id, key)
) STRICT;

-- The dungeon -----------------------------------------------------------------------------

-- The server keeps the dungeon in memory, and loads it again when this value changes.
CREATE TABLE catalog_revision (value INTEGER NOT NULL) STRICT;
INSERT INTO catalog_revision VALUES (1);

CREATE TABLE tiers (
    number      INTEGER PRIMARY KEY,
    weapon_mod  INTEGER NOT NULL,
    armour_mod  INTEGER NOT NULL,
    description TEXT    NOT NULL
) STRICT;

CREATE TABLE floors (
    number       INTEGER PRIMARY KEY,
    tier         INTEGER NOT NULL REFERENCES tiers,
    bonus        INTEGER NOT NULL, -- added to the reward d20
    common_rooms INTEGER NOT NULL,
    theme        TEXT    NOT NULL,
    description  TEXT    NOT NULL
) STRICT;

CREATE TABLE enemies (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    floor       INTEGER NOT NULL REFERENCES floors,
    name        TEXT    NOT NULL,
    description TEXT    NOT NULL,
    UNIQUE (floor, name)
) STRICT;

-- The tiers, floors and enemies as they were before each change, to go back to.
CREATE TABLE earlier_plans (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    plan        TEXT    NOT NULL, -- JSON
    replaced_by TEXT    NOT NULL REFERENCES users,
    replaced_at INTEGER NOT NULL
) STRICT;

-- No two have the same name, ignoring case and accents.
CREATE TABLE items (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT    NOT NULL,
    type        TEXT    NOT NULL CHECK (type IN ('arma', 'armadura', 'equipo', 'consumible', 'material', 'otro')),
    base_price  INTEGER CHECK (base_price >= 0),
    price_dice  TEXT    NOT NULL, -- used when there is no base price
    description TEXT    NOT NULL,
    modifiable  INTEGER NOT NULL, -- takes its tier's modifier
    archived    INTEGER NOT NULL DEFAULT 0,
    source      TEXT    NOT NULL  -- community, starter or custom
) STRICT;

-- A version and its rows never change. Several places may share one.
CREATE TABLE table_versions (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    die    INTEGER NOT NULL CHECK (die > 0),
    source TEXT    NOT NULL -- community, starter or custom
) STRICT;

CREATE TABLE table_rows (
    id         INTEGER PRIMARY KEY,
    version_id INTEGER NOT NULL REFERENCES table_versions,
    low        INTEGER NOT NULL,
    high       INTEGER NOT NULL CHECK (high >= low),
    variant    TEXT    NOT NULL DEFAULT '', -- tells apart rows that share a roll
    outcome    TEXT    NOT NULL,            -- nothing, gold, item, special, table, text or encounter
    text       TEXT    NOT NULL DEFAULT '',
    gold_dice  TEXT    NOT NULL DEFAULT '',
    gold_rate  INTEGER NOT NULL DEFAULT 1 CHECK (gold_rate > 0), -- gold for each point rolled
    quantity   INTEGER NOT NULL DEFAULT 1 CHECK (quantity > 0),
    next_table TEXT    NOT NULL DEFAULT '', -- by name, looked up for the room's floor and type
    enemies    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX table_rows_by_version ON table_rows (version_id);

-- The item of an 'item' row, or the equally likely options of a 'special' one.
CREATE TABLE row_items (
    id      INTEGER PRIMARY KEY,
    row_id  INTEGER NOT NULL REFERENCES table_rows,
    item_id INTEGER NOT NULL REFERENCES items
) STRICT;
CREATE INDEX row_items_by_row ON row_items (row_id);
CREATE INDEX row_items_by_item ON row_items (item_id);

CREATE TABLE row_foes (
    id      INTEGER PRIMARY KEY,
    row_id  INTEGER NOT NULL REFERENCES table_rows,
    name    TEXT    NOT NULL,
    maximum INTEGER NOT NULL CHECK (maximum > 0)
) STRICT;
CREATE INDEX row_foes_by_row ON row_foes (row_id);

-- Which version a name means in a place. The most specific live row wins.
CREATE TABLE roll_tables (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT    NOT NULL, -- encuentro, recompensa, armas, items_boss...
    floor      INTEGER NOT NULL, -- 0 for every floor
    room_type  INTEGER NOT NULL CHECK (room_type BETWEEN 0 AND 4), -- any, comun, bonus, jefe, evento
    version_id INTEGER NOT NULL REFERENCES table_versions,
    placed_by  TEXT REFERENCES users, -- NULL for the starter dungeon
    placed_at  INTEGER,
    retired_at INTEGER           -- when it was removed, or another version took the place
) STRICT;
CREATE UNIQUE INDEX one_table_per_place ON roll_tables (name, floor, room_type) WHERE retired_at IS NULL;

-- A file between its upload and its confirmation.
CREATE TABLE imports (
    id         TEXT PRIMARY KEY,
    kind       TEXT    NOT NULL, -- tablas, objetos or jugadores
    name       TEXT    NOT NULL,
    expires_at INTEGER NOT NULL,
    content    BLOB    NOT NULL
) STRICT;

-- Expeditions -----------------------------------------------------------------------------
--
-- Rows of play are never deleted, so their ids are never reused. Each names the step that made
-- it and the step that voided it; a row is live while voided_by is NULL. Undoing a step voids
-- what it made (voided_by = made_by), revives what it voided, and puts back its prior values.

CREATE TABLE characters (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    TEXT    NOT NULL REFERENCES users,
    name       TEXT    NOT NULL,
    created_at INTEGER NOT NULL,
    deleted_at INTEGER -- kept, since undo can bring back a participation that names it
) STRICT;
CREATE INDEX characters_by_user ON characters (user_id);

CREATE TABLE expeditions (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    organiser_id    TEXT    NOT NULL REFERENCES users,
    status          TEXT    NOT NULL CHECK (status IN ('pendiente', 'en_curso', 'completada', 'cancelada')),
    date            INTEGER NOT NULL,
    floor           INTEGER NOT NULL,
    current_room_id INTEGER REFERENCES rooms,
    notes           TEXT    NOT NULL,
    rotate_spare    INTEGER NOT NULL, -- spare coins go to those who have had fewest
    binned          INTEGER NOT NULL DEFAULT 0,
    viewer_key      TEXT UNIQUE,      -- the player link is this plus its signature
    revision        INTEGER NOT NULL DEFAULT 0,
    created_at      INTEGER NOT NULL,
    updated_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX expeditions_by_status ON expeditions (binned, status);
CREATE INDEX expeditions_by_bin ON expeditions (binned);

-- The React client's own state, kept as it was sent and left out of the journal.
CREATE TABLE snapshots (
    expedition_id INTEGER PRIMARY KEY REFERENCES expeditions,
    body          TEXT NOT NULL
) STRICT;

-- The journal.
CREATE TABLE steps (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER REFERENCES expeditions, -- NULL for a change to a character's own ledger
    actor_id      TEXT    NOT NULL REFERENCES users,
    kind          TEXT    NOT NULL,
    args          TEXT    NOT NULL, -- JSON: facts, never a sentence
    prior         TEXT    NOT NULL, -- JSON: the values it overwrote
    created_at    INTEGER NOT NULL,
    undone_by     TEXT REFERENCES users,
    undone_at     INTEGER
) STRICT;
CREATE INDEX steps_by_expedition ON steps (expedition_id);

CREATE TABLE participations (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    user_id       TEXT    NOT NULL REFERENCES users,
    character_id  INTEGER NOT NULL REFERENCES characters,
    number        INTEGER NOT NULL,
    active        INTEGER NOT NULL,
    exit_room     INTEGER NOT NULL, -- position of the last room shared; 0 for none
    settled       INTEGER NOT NULL, -- gross gold and sales at the last settlement
    fallen        TEXT    NOT NULL, -- why the loot is lost; empty if it is not
    created_at    INTEGER NOT NULL,
    made_by       INTEGER NOT NULL REFERENCES steps,
    voided_by     INTEGER REFERENCES steps
) STRICT;
CREATE UNIQUE INDEX one_participation_per_player ON participations (expedition_id, user_id) WHERE voided_by IS NULL;
CREATE INDEX participations_by_expedition ON participations (expedition_id);
CREATE INDEX participations_by_character ON participations (character_id);

CREATE TABLE rooms (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    floor         INTEGER NOT NULL,
    type          INTEGER NOT NULL CHECK (type BETWEEN 1 AND 4),
    position      INTEGER NOT NULL, -- counts through the whole expedition
    defeated      INTEGER NOT NULL,
    completed     INTEGER NOT NULL,
    notes         TEXT    NOT NULL,
    variants      TEXT    NOT NULL, -- JSON: the variants chosen here
    unticked      TEXT    NOT NULL, -- JSON: participations left out of the gold
    sharers       TEXT    NOT NULL, -- JSON: participations that shared it when it was completed
    created_at    INTEGER NOT NULL,
    made_by       INTEGER NOT NULL REFERENCES steps,
    voided_by     INTEGER REFERENCES steps
) STRICT;
CREATE UNIQUE INDEX one_room_per_position ON rooms (expedition_id, position) WHERE voided_by IS NULL;
-- Every layout has exactly one boss room.
CREATE UNIQUE INDEX one_layout_per_floor ON rooms (expedition_id, floor) WHERE type = 3 AND voided_by IS NULL;
CREATE INDEX rooms_by_expedition ON rooms (expedition_id);

-- A roll's parent is the one a depth above it in the same chain (room, purpose, number).
-- Who rolled is the actor of made_by, unless by_app.
CREATE TABLE rolls (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    room_id       INTEGER NOT NULL REFERENCES rooms,
    purpose       TEXT    NOT NULL, -- encounter, enemy, boss, hand or gold
    number        INTEGER NOT NULL, -- which enemy, or which of the rolls by hand or totals of gold
    depth         INTEGER NOT NULL,
    table_name    TEXT    NOT NULL,
    version_id    INTEGER REFERENCES table_versions,
    die           INTEGER NOT NULL, -- 0 for a total of gold
    face          INTEGER NOT NULL CHECK (face >= 0),
    bonus         INTEGER NOT NULL,
    by_app        INTEGER NOT NULL,
    result        TEXT    NOT NULL, -- JSON: a copy of what the row gave
    made_by       INTEGER NOT NULL REFERENCES steps,
    voided_by     INTEGER REFERENCES steps
) STRICT;
CREATE UNIQUE INDEX one_roll_per_slot ON rolls (room_id, purpose, number, depth) WHERE voided_by IS NULL;
CREATE INDEX rolls_by_expedition ON rolls (expedition_id);

-- An item found, with the name and price it had then.
CREATE TABLE finds (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    room_id       INTEGER NOT NULL REFERENCES rooms,
    item_id       INTEGER NOT NULL REFERENCES items,
    name          TEXT    NOT NULL,
    modifier      INTEGER NOT NULL,
    quantity      INTEGER NOT NULL CHECK (quantity > 0),
    price         INTEGER NOT NULL, -- of the whole stack
    price_dice    TEXT    NOT NULL, -- what the price was rolled from, if it was
    whereabouts   TEXT    NOT NULL, -- found, held, bag, sold (on the spot) or discarded
    sold_for      INTEGER NOT NULL CHECK (sold_for >= 0),
    roll_id       INTEGER REFERENCES rolls, -- NULL for loot by hand or from the API
    face          INTEGER NOT NULL,
    sub_face      INTEGER NOT NULL,
    made_by       INTEGER NOT NULL REFERENCES steps,
    voided_by     INTEGER REFERENCES steps
) STRICT;
CREATE INDEX finds_by_expedition ON finds (expedition_id);
CREATE INDEX finds_by_item ON finds (item_id);

CREATE TABLE splits (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    room_id       INTEGER NOT NULL REFERENCES rooms,
    total         INTEGER NOT NULL CHECK (total >= 0),
    pot           INTEGER NOT NULL, -- pays the room's rolled gold and sales, and follows corrections
    made_by       INTEGER NOT NULL REFERENCES steps,
    voided_by     INTEGER REFERENCES steps
) STRICT;
CREATE UNIQUE INDEX one_pot_per_room ON splits (room_id) WHERE pot AND voided_by IS NULL;
CREATE INDEX splits_by_expedition ON splits (expedition_id);

-- Every total of gold or items is a sum of these lines.
CREATE TABLE ledger (
    id               INTEGER PRIMARY KEY,
    character_id     INTEGER NOT NULL REFERENCES characters,
    kind             TEXT    NOT NULL, -- share, item, sale, adjustment, loss or opening
    expedition_id    INTEGER REFERENCES expeditions,
    participation_id INTEGER REFERENCES participations,
    room_id          INTEGER REFERENCES rooms,
    split_id         INTEGER REFERENCES splits,
    find_id          INTEGER REFERENCES finds,
    gold             INTEGER NOT NULL,
    spare            INTEGER NOT NULL, -- the share includes a spare coin
    item             TEXT    NOT NULL,
    quantity         INTEGER NOT NULL, -- of the item: gained if positive
    reason           TEXT    NOT NULL,
    created_at       INTEGER NOT NULL,
    made_by          INTEGER NOT NULL REFERENCES steps,
    voided_by        INTEGER REFERENCES steps
) STRICT;
CREATE UNIQUE INDEX one_line_of_a_kind_per_find ON ledger (find_id, kind) WHERE find_id IS NOT NULL AND voided_by IS NULL;
CREATE UNIQUE INDEX one_share_per_sharer ON ledger (split_id, participation_id) WHERE split_id IS NOT NULL AND voided_by IS NULL;
CREATE INDEX ledger_by_expedition ON ledger (expedition_id);
CREATE INDEX ledger_by_character ON ledger (character_id);

-- The lines that count for a character: cancelled and binned expeditions pay nothing.
CREATE VIEW counted_lines AS
SELECT l.*, ifnull(e.status <> 'completada', 0) AS pending
FROM ledger l LEFT JOIN expeditions e ON e.id = l.expedition_id
WHERE l.voided_by IS NULL AND (e.id IS NULL OR (e.status <> 'cancelada' AND NOT e.binned));

-- The sums of those lines, so that a ledger opens as fast after years as on its first day.
-- Only the triggers below write here, and `meaculpa check` adds the lines up again.
CREATE TABLE balances (
    character_id INTEGER NOT NULL REFERENCES characters,
    item         TEXT    NOT NULL, -- empty for gold alone
    pending      INTEGER NOT NULL,
    gold         INTEGER NOT NULL,
    quantity     INTEGER NOT NULL,
    PRIMARY KEY (character_id, item, pending)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER count_new_line AFTER INSERT ON ledger BEGIN
    INSERT INTO balances SELECT character_id, item, pending, gold, quantity FROM counted_lines WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER uncount_line BEFORE UPDATE OF voided_by ON ledger BEGIN
    INSERT INTO balances SELECT character_id, item, pending, -gold, -quantity FROM counted_lines WHERE id = OLD.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER recount_line AFTER UPDATE OF voided_by ON ledger BEGIN
    INSERT INTO balances SELECT character_id, item, pending, gold, quantity FROM counted_lines WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER uncount_expedition BEFORE UPDATE OF status, binned ON expeditions
WHEN OLD.status <> NEW.status OR OLD.binned <> NEW.binned BEGIN
    INSERT INTO balances SELECT character_id, item, pending, -gold, -quantity FROM counted_lines WHERE expedition_id = OLD.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER recount_expedition AFTER UPDATE OF status, binned ON expeditions
WHEN OLD.status <> NEW.status OR OLD.binned <> NEW.binned BEGIN
    INSERT INTO balances SELECT character_id, item, pending, gold, quantity FROM counted_lines WHERE expedition_id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
