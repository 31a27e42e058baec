-- The whole current schema. Times are Unix milliseconds, gold is whole coins, booleans are 0 or 1.
-- An index that looks like the start of another is there to give its rows in order of id.

-- Community and accounts ------------------------------------------------------------------

CREATE TABLE settings (
    id            INTEGER PRIMARY KEY CHECK (id = 1),
    name          TEXT    NOT NULL,
    time_zone     TEXT    NOT NULL,
    versus        INTEGER NOT NULL,
    camp          INTEGER NOT NULL,
    sign_up_open  INTEGER NOT NULL -- strangers may join, by email or with Discord
) STRICT;
INSERT INTO settings (id, name, time_zone, versus, camp, sign_up_open) VALUES (1, 'Mea Culpa', 'UTC', 1, 1, 1);

CREATE TABLE users (
    id            TEXT PRIMARY KEY, -- a UUID
    name          TEXT NOT NULL,
    discord_id    TEXT UNIQUE,      -- text: it does not survive as a number
    username      TEXT,
    username_key  TEXT UNIQUE,      -- the username in lower case
    email         TEXT UNIQUE,      -- in lower case
    password_hash TEXT,             -- Argon2id; NULL for one who has no password
    discord_login INTEGER NOT NULL DEFAULT 0, -- they have logged in with Discord
    avatar_url    TEXT,             -- one of the gallery's, or an upload's
    created_at    INTEGER NOT NULL,
    deleted_at    INTEGER,          -- the row stays, anonymous, for the books and rivals' histories
    invited       INTEGER NOT NULL DEFAULT 0, -- an invite link, or whoever runs the server, vouched for the registration
    name_before_claim TEXT          -- the player's name before someone registered their id; taking that back restores it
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
    way        TEXT    NOT NULL, -- 'discord_id', which needs the whitelist; 'email'; 'discord', vouched for by Discord; or 'link'
    created_at INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    maker_id   TEXT REFERENCES users ON DELETE CASCADE -- who made the personal link that opened it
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
    purpose    TEXT    NOT NULL, -- first_run, invite, reset, merge or personal
    subject    TEXT    NOT NULL, -- a Discord id for an invite, and else a user's id
    expires_at INTEGER NOT NULL,
    maker_id   TEXT REFERENCES users ON DELETE CASCADE, -- NULL for the first run, and for links stored in format 1
    UNIQUE (purpose, subject)
) STRICT, WITHOUT ROWID;

-- Who did what to accounts and backups. It holds no names, so deleting an account erases its name here too.
CREATE TABLE activity (
    id                 INTEGER PRIMARY KEY,
    at                 INTEGER NOT NULL,
    kind               TEXT    NOT NULL, -- a game.ActKind
    detail             TEXT    NOT NULL, -- a role, a link's purpose, or ''
    actor_id           TEXT REFERENCES users ON DELETE SET NULL, -- NULL for the command line, or a link's holder
    subject_id         TEXT REFERENCES users ON DELETE SET NULL,
    subject_discord_id TEXT              -- in place of subject_id, for an entry of the whitelist
) STRICT;

-- A form's nonce, an Idempotency-Key or a Discord interaction, stored in the transaction of the action it caused.
-- A spent state of Discord's login is here too, with an empty actor_id.
CREATE TABLE requests (
    actor_id   TEXT    NOT NULL,
    key        TEXT    NOT NULL,
    body_hash  BLOB    NOT NULL,
    reply      TEXT    NOT NULL, -- the action's result, as JSON
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (key, actor_id) -- a form's key starts with its time, so new rows go together at the end
) STRICT, WITHOUT ROWID;

-- A file between its upload and its confirmation.
CREATE TABLE uploads (
    id         TEXT PRIMARY KEY,
    kind       TEXT    NOT NULL, -- tablas, objetos, jugadores or preguntas
    name       TEXT    NOT NULL,
    category   TEXT    NOT NULL, -- for the questions that name none
    expires_at INTEGER NOT NULL,
    content    BLOB    NOT NULL
) STRICT;

-- The dungeon -----------------------------------------------------------------------------

-- The server keeps the dungeon in memory, and loads it again when this value changes.
CREATE TABLE catalog_revision (
    value  INTEGER NOT NULL,
    origin TEXT    NOT NULL DEFAULT '' -- random; tells this dungeon's exported workbooks from another's
) STRICT;
INSERT INTO catalog_revision (value, origin) VALUES (1, hex(randomblob(8)));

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
    stats       TEXT    NOT NULL DEFAULT '', -- an admin's note, for DMs only
    UNIQUE (floor, name)
) STRICT;

-- The tiers, floors and enemies as they were before each change, to go back to.
CREATE TABLE earlier_plans (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    plan        TEXT    NOT NULL, -- JSON
    replaced_by TEXT    NOT NULL REFERENCES users,
    replaced_at INTEGER NOT NULL
) STRICT;

-- No two have the same name, ignoring case and accents, unless one is removed.
CREATE TABLE items (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT    NOT NULL,
    type        TEXT    NOT NULL CHECK (type IN ('arma', 'armadura', 'equipo', 'consumible', 'material', 'otro')),
    base_price  INTEGER CHECK (base_price >= 0),
    price_dice  TEXT    NOT NULL, -- used when there is no base price
    description TEXT    NOT NULL,
    modifiable  INTEGER NOT NULL, -- takes its tier's modifier
    archived    INTEGER NOT NULL DEFAULT 0,
    source      TEXT    NOT NULL, -- community, starter or custom
    effect      TEXT    NOT NULL DEFAULT '', -- what it does in play
    removed     INTEGER NOT NULL DEFAULT 0   -- deleted, and kept only because old versions of tables name it
) STRICT;

-- A version and its rows never change. Several places may share one.
CREATE TABLE table_versions (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    die     INTEGER NOT NULL CHECK (die > 0), -- the highest result
    source  TEXT    NOT NULL,                 -- community, starter or custom
    formula TEXT    NOT NULL DEFAULT ''       -- such as 2d6 or d66; empty for a single die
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
    enemies    INTEGER NOT NULL DEFAULT 0,
    quantity_dice TEXT NOT NULL DEFAULT '', -- if not empty, the quantity is rolled at the table
    event      TEXT    NOT NULL DEFAULT '{}' -- JSON: the chest, merchant or the like that an encounter leads to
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

-- Expeditions -----------------------------------------------------------------------------
--
-- Rows of play are never deleted, so their ids are never reused. Each names the step that made
-- it and the step that voided it; a row is live while voided_in is NULL. Undoing a step voids
-- what it made (voided_in = made_in), revives what it voided, and puts back its prior values.

CREATE TABLE characters (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id    TEXT    NOT NULL REFERENCES users,
    name       TEXT    NOT NULL,
    created_at INTEGER NOT NULL,
    deleted_at INTEGER, -- kept, since undo can bring back a participation that names it
    level      INTEGER NOT NULL DEFAULT 1 CHECK (level BETWEEN 1 AND 20),
    class      TEXT NOT NULL DEFAULT '',
    sheet_url  TEXT NOT NULL DEFAULT '',
    life       TEXT NOT NULL DEFAULT 'activo' CHECK (life IN ('activo', 'muerto', 'retirado')),
    life_since INTEGER,
    life_reason TEXT NOT NULL DEFAULT '',
    died_in    INTEGER REFERENCES expeditions, -- reopening it brings them back
    games      INTEGER NOT NULL DEFAULT 0, -- these three are kept by triggers, from played_games
    last_game_at INTEGER,
    deepest_floor INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX characters_by_user ON characters (user_id);

-- What imported lists have called a character, so that they still find it after it is renamed.
CREATE TABLE imported_names (
    character_id INTEGER NOT NULL REFERENCES characters,
    name         TEXT    NOT NULL,
    PRIMARY KEY (character_id, name)
) STRICT, WITHOUT ROWID;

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
    updated_at      INTEGER NOT NULL,
    resume_floor    INTEGER NOT NULL DEFAULT 0, -- with the next, where play goes back to after a correction
    resume_room_id  INTEGER REFERENCES rooms,
    title           TEXT NOT NULL DEFAULT '', -- from here on, what the board says of it
    starts_at       INTEGER,
    moved_from      INTEGER, -- the start that players were told before
    target_floor    INTEGER NOT NULL DEFAULT 0,
    seats           INTEGER NOT NULL DEFAULT 5,
    description     TEXT NOT NULL DEFAULT '',
    published       INTEGER NOT NULL DEFAULT 0,
    dm_chooses      INTEGER NOT NULL DEFAULT 0,
    edition         INTEGER NOT NULL DEFAULT 0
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
    expedition_id INTEGER REFERENCES expeditions, -- NULL for a deal, or another change to characters' own ledgers
    actor_id      TEXT    NOT NULL REFERENCES users,
    kind          TEXT    NOT NULL,
    args          TEXT    NOT NULL, -- JSON: facts, never a sentence
    prior         TEXT    NOT NULL, -- JSON: the values it overwrote
    created_at    INTEGER NOT NULL,
    undone_by     TEXT REFERENCES users,
    undone_at     INTEGER
) STRICT;
CREATE INDEX steps_by_expedition ON steps (expedition_id);
-- actor_id has no index, which every roll would pay for: linking two accounts, which is rare, scans the table instead.
CREATE INDEX steps_by_undoer ON steps (undone_by) WHERE undone_by IS NOT NULL;

CREATE TABLE participations (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    user_id       TEXT    NOT NULL REFERENCES users,
    character_id  INTEGER NOT NULL REFERENCES characters,
    number        INTEGER NOT NULL,
    active        INTEGER NOT NULL,
    exit_position INTEGER NOT NULL, -- position of the last room shared; 0 for none
    settled_gold  INTEGER NOT NULL, -- gross gold and sales at the last settlement
    fall_reason   TEXT    NOT NULL, -- why the loot is lost; empty if it is not
    created_at    INTEGER NOT NULL,
    made_in       INTEGER NOT NULL REFERENCES steps,
    voided_in     INTEGER REFERENCES steps,
    died          INTEGER NOT NULL DEFAULT 0, -- with the next, it reaches the character on completing
    levels_gained INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX one_participation_per_player ON participations (expedition_id, user_id) WHERE voided_in IS NULL;
CREATE INDEX participations_by_expedition ON participations (expedition_id);
CREATE INDEX participations_by_character ON participations (character_id);

CREATE TABLE rooms (
    id               INTEGER PRIMARY KEY,
    expedition_id    INTEGER NOT NULL REFERENCES expeditions,
    floor            INTEGER NOT NULL,
    type             INTEGER NOT NULL CHECK (type BETWEEN 1 AND 4), -- comun, bonus, jefe, evento
    position         INTEGER NOT NULL, -- counts through the whole expedition
    enemies_defeated INTEGER NOT NULL,
    completed        INTEGER NOT NULL,
    notes            TEXT    NOT NULL,
    variants         TEXT    NOT NULL, -- JSON: the variants chosen here
    unticked         TEXT    NOT NULL, -- JSON: participations left out of the gold
    sharers          TEXT    NOT NULL, -- JSON: participations that shared it when it was completed
    created_at       INTEGER NOT NULL,
    made_in          INTEGER NOT NULL REFERENCES steps,
    voided_in        INTEGER REFERENCES steps,
    pay_order        INTEGER NOT NULL DEFAULT 0, -- numbers the rooms as they were first paid
    rotated          INTEGER NOT NULL DEFAULT 0, -- spare coins rotated then
    ticked           TEXT    NOT NULL DEFAULT '[]' -- JSON: the line-up's enemies marked as fallen
) STRICT;
CREATE UNIQUE INDEX one_room_per_position ON rooms (expedition_id, position) WHERE voided_in IS NULL;
-- Every layout has exactly one boss room.
CREATE UNIQUE INDEX one_layout_per_floor ON rooms (expedition_id, floor) WHERE type = 3 AND voided_in IS NULL;
CREATE INDEX rooms_by_expedition ON rooms (expedition_id);

-- A roll's parent is the one a depth above it in the same chain (room, purpose, number).
-- Who rolled is the actor of made_in, unless by_app.
CREATE TABLE rolls (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    room_id       INTEGER NOT NULL REFERENCES rooms,
    purpose       TEXT    NOT NULL, -- encounter, enemy, boss, event, hand or gold
    number        INTEGER NOT NULL, -- which enemy or prize (0 for an event's count), or which of the rolls by hand or totals of gold
    depth         INTEGER NOT NULL,
    table_name    TEXT    NOT NULL,
    version_id    INTEGER REFERENCES table_versions,
    die           INTEGER NOT NULL, -- 0 for a total of gold
    face          INTEGER NOT NULL CHECK (face >= 0),
    bonus         INTEGER NOT NULL,
    by_app        INTEGER NOT NULL,
    result        TEXT    NOT NULL, -- JSON: a copy of what the row gave
    made_in       INTEGER NOT NULL REFERENCES steps,
    voided_in     INTEGER REFERENCES steps
) STRICT;
-- Between them these find all of an expedition's rolls, and a new roll writes to only one.
CREATE UNIQUE INDEX one_roll_per_slot ON rolls (expedition_id, room_id, purpose, number, depth) WHERE voided_in IS NULL;
CREATE INDEX voided_rolls ON rolls (expedition_id) WHERE voided_in IS NOT NULL;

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
    made_in       INTEGER NOT NULL REFERENCES steps,
    voided_in     INTEGER REFERENCES steps,
    asking        INTEGER NOT NULL DEFAULT 0, -- the price typed at settlement...
    asking_units  INTEGER NOT NULL DEFAULT 0 -- ...for these many units; 0 if none was
) STRICT;
CREATE INDEX finds_by_expedition ON finds (expedition_id);
CREATE INDEX finds_by_item ON finds (item_id);

CREATE TABLE splits (
    id            INTEGER PRIMARY KEY,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    room_id       INTEGER NOT NULL REFERENCES rooms,
    total         INTEGER NOT NULL CHECK (total >= 0),
    pot           INTEGER NOT NULL, -- pays the room's rolled gold and sales, and follows corrections
    made_in       INTEGER NOT NULL REFERENCES steps,
    voided_in     INTEGER REFERENCES steps
) STRICT;
CREATE UNIQUE INDEX one_pot_per_room ON splits (room_id) WHERE pot AND voided_in IS NULL;
CREATE INDEX splits_by_expedition ON splits (expedition_id);

-- Every total of gold or items is a sum of these lines.
CREATE TABLE ledger (
    id               INTEGER PRIMARY KEY,
    character_id     INTEGER NOT NULL REFERENCES characters,
    kind             TEXT    NOT NULL, -- a dungeon.LineKind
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
    made_in          INTEGER NOT NULL REFERENCES steps,
    voided_in        INTEGER REFERENCES steps,
    item_id          INTEGER REFERENCES items, -- NULL when item is a free text
    modifier         INTEGER NOT NULL DEFAULT 0,
    listing_id       INTEGER REFERENCES listings -- of a purchase
) STRICT;
CREATE UNIQUE INDEX one_holder_per_find ON ledger (find_id) WHERE kind = 'item' AND voided_in IS NULL;
CREATE UNIQUE INDEX one_sale_per_holder ON ledger (find_id, participation_id) WHERE kind = 'sale' AND voided_in IS NULL;
CREATE INDEX ledger_by_deal ON ledger (made_in) WHERE expedition_id IS NULL;
CREATE INDEX ledger_by_item ON ledger (item_id) WHERE item_id IS NOT NULL;
CREATE INDEX ledger_by_listing ON ledger (listing_id) WHERE listing_id IS NOT NULL;
CREATE INDEX charges ON steps (id) WHERE kind = 'charge';
CREATE UNIQUE INDEX one_share_per_sharer ON ledger (split_id, participation_id) WHERE split_id IS NOT NULL AND voided_in IS NULL;
CREATE INDEX ledger_by_expedition ON ledger (expedition_id);
CREATE INDEX ledger_by_character ON ledger (character_id);

-- The lines that count for a character: cancelled and binned expeditions pay nothing.
CREATE VIEW counted_lines AS
SELECT l.*, ifnull(e.status <> 'completada', 0) AS pending
FROM ledger l LEFT JOIN expeditions e ON e.id = l.expedition_id
WHERE l.voided_in IS NULL AND (e.id IS NULL OR (e.status <> 'cancelada' AND NOT e.binned));

-- The same lines, by the stack that they add to. expedition_id is 0 once a line is saved.
CREATE VIEW balance_lines AS
SELECT id, expedition_id AS origin_id, character_id, iif(pending, expedition_id, 0) AS expedition_id,
    ifnull(item_id, 0) AS item_id, modifier, iif(item_id IS NULL, item, '') AS item, gold, quantity
FROM counted_lines;

-- The sums of those lines, so that a ledger opens as fast after years as on its first day.
-- Only the triggers below write here, and `meaculpa check` adds the lines up again.
CREATE TABLE balances (
    character_id  INTEGER NOT NULL REFERENCES characters,
    expedition_id INTEGER NOT NULL, -- the open expedition that they are pending in; 0 for what is saved
    item_id       INTEGER NOT NULL, -- 0 for gold alone, or for a free text
    modifier      INTEGER NOT NULL,
    item          TEXT    NOT NULL, -- the free text
    gold          INTEGER NOT NULL,
    quantity      INTEGER NOT NULL,
    PRIMARY KEY (character_id, expedition_id, item_id, modifier, item)
) STRICT, WITHOUT ROWID;
CREATE INDEX balances_below_zero ON balances (character_id) WHERE gold < 0 OR quantity < 0;

CREATE TRIGGER count_new_line AFTER INSERT ON ledger BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, gold, quantity FROM balance_lines WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER uncount_line BEFORE UPDATE OF voided_in ON ledger BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, -gold, -quantity FROM balance_lines WHERE id = OLD.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER recount_line AFTER UPDATE OF voided_in ON ledger BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, gold, quantity FROM balance_lines WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER uncount_expedition BEFORE UPDATE OF status, binned ON expeditions
WHEN OLD.status <> NEW.status OR OLD.binned <> NEW.binned BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, -gold, -quantity FROM balance_lines WHERE origin_id = OLD.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER recount_expedition AFTER UPDATE OF status, binned ON expeditions
WHEN OLD.status <> NEW.status OR OLD.binned <> NEW.binned BEGIN
    INSERT INTO balances (character_id, expedition_id, item_id, modifier, item, gold, quantity)
    SELECT character_id, expedition_id, item_id, modifier, item, gold, quantity FROM balance_lines WHERE origin_id = NEW.id
    ON CONFLICT DO UPDATE SET gold = gold + excluded.gold, quantity = quantity + excluded.quantity;
END;
CREATE TRIGGER drop_empty_balance AFTER UPDATE ON balances WHEN NEW.gold = 0 AND NEW.quantity = 0 BEGIN
    DELETE FROM balances WHERE (character_id, expedition_id, item_id, modifier, item)
        = (NEW.character_id, NEW.expedition_id, NEW.item_id, NEW.modifier, NEW.item);
END;

-- The completed expeditions of each character, with the deepest floor that they played on.
CREATE VIEW played_games AS
SELECT p.character_id, p.expedition_id, e.date,
    (SELECT ifnull(max(r.floor), 0) FROM rooms r WHERE r.expedition_id = e.id AND r.voided_in IS NULL
        AND (r.completed OR r.enemies_defeated > 0) AND (p.active OR r.position <= p.exit_position)) AS deepest_floor
FROM participations p JOIN expeditions e ON e.id = p.expedition_id
WHERE p.voided_in IS NULL AND e.status = 'completada' AND NOT e.binned;

-- A character's record follows that view. Completing only adds to it; anything that may take from it counts it again.
CREATE TRIGGER add_played_game AFTER UPDATE OF status, binned ON expeditions
WHEN NEW.status = 'completada' AND NOT NEW.binned AND (OLD.status <> 'completada' OR OLD.binned) BEGIN
    UPDATE characters SET games = games + 1, last_game_at = max(ifnull(last_game_at, 0), g.date),
        deepest_floor = max(characters.deepest_floor, g.deepest_floor)
    FROM played_games g WHERE g.expedition_id = NEW.id AND g.character_id = characters.id;
END;
CREATE TRIGGER recount_played_games AFTER UPDATE OF status, binned, date ON expeditions
WHEN OLD.status = 'completada' AND NOT OLD.binned AND (NEW.status <> OLD.status OR NEW.binned OR NEW.date <> OLD.date) BEGIN
    UPDATE characters SET (games, last_game_at, deepest_floor) = (
        SELECT count(*), max(date), ifnull(max(deepest_floor), 0) FROM played_games WHERE character_id = characters.id)
    WHERE id IN (SELECT character_id FROM participations WHERE expedition_id = NEW.id);
END;

-- Belongings ------------------------------------------------------------------------------

-- The community's rules for what characters own.
CREATE TABLE belongings_rules (
    id               INTEGER PRIMARY KEY CHECK (id = 1),
    shop_open        INTEGER NOT NULL,
    closed_in_play   INTEGER NOT NULL, -- the shop is closed to characters in a running expedition
    buyback_percent  INTEGER NOT NULL CHECK (buyback_percent BETWEEN 0 AND 100),
    price_per_plus   INTEGER NOT NULL, -- added to an item's price for each +1
    players_transfer INTEGER NOT NULL, -- players may give and trade, and not only DMs
    offer_days       INTEGER NOT NULL,
    max_characters   INTEGER NOT NULL  -- active ones that a player may create
) STRICT;
INSERT INTO belongings_rules (id, shop_open, closed_in_play, buyback_percent, price_per_plus, players_transfer, offer_days, max_characters)
VALUES (1, 0, 1, 50, 0, 1, 7, 5);

-- What the shop sells. Its ledger lines name it, so a listing is never deleted.
CREATE TABLE listings (
    id       INTEGER PRIMARY KEY,
    item_id  INTEGER NOT NULL REFERENCES items,
    modifier INTEGER NOT NULL,
    price    INTEGER CHECK (price >= 0), -- NULL follows the item's
    stock    INTEGER CHECK (stock >= 0), -- NULL is unlimited
    supplied INTEGER,                    -- the stock plus every unit sold, for `meaculpa check`
    removed  INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX listings_by_item ON listings (item_id);

-- A gift or an offer. An offer holds nothing while it waits.
CREATE TABLE transfers (
    id         INTEGER PRIMARY KEY,
    from_id    INTEGER NOT NULL REFERENCES characters,
    to_id      INTEGER NOT NULL REFERENCES characters,
    gives      TEXT    NOT NULL, -- JSON
    asks       TEXT    NOT NULL, -- JSON
    state      TEXT    NOT NULL CHECK (state IN ('pendiente', 'completado', 'rechazado', 'retirado', 'anulado')),
    deal_id    INTEGER UNIQUE REFERENCES steps, -- the step that holds both halves, once it is done
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX open_offers ON transfers (expires_at) WHERE state = 'pendiente';

-- The question bank -----------------------------------------------------------------------

CREATE TABLE questions (
    number        INTEGER PRIMARY KEY,
    id            TEXT    NOT NULL UNIQUE, -- a random UUID, so its order is a shuffle
    type          TEXT    NOT NULL CHECK (type IN ('BINARY', 'NUMERIC')),
    status        TEXT    NOT NULL CHECK (status IN ('PENDING_REVIEW', 'ACTIVE', 'FLAGGED', 'INACTIVE')),
    category      TEXT    NOT NULL,
    first_card    TEXT    NOT NULL,        -- keys of the facts it gives away, or ''
    second_card   TEXT    NOT NULL,
    first_value   TEXT    NOT NULL,        -- what those cards said when it was made
    second_value  TEXT    NOT NULL,
    text          TEXT    NOT NULL,
    options       TEXT    NOT NULL,        -- JSON
    value         TEXT    NOT NULL,        -- a decimal, in full
    unit          TEXT    NOT NULL,
    scale         INTEGER NOT NULL,
    source        TEXT    NOT NULL,        -- JSON
    duplicate_key TEXT    NOT NULL,        -- shared only with a question whose card has a new value
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX questions_to_draw ON questions (type, id, first_card, second_card) WHERE status = 'ACTIVE';
CREATE INDEX questions_to_draw_by_category ON questions (category, type, id, first_card, second_card) WHERE status = 'ACTIVE';
CREATE INDEX questions_by_status ON questions (status);
CREATE INDEX questions_by_duplicate_key ON questions (duplicate_key);
CREATE INDEX questions_by_first_card ON questions (first_card);
CREATE INDEX questions_by_second_card ON questions (second_card);

-- The starter questions that have been offered to this database. None is offered twice.
CREATE TABLE starter_keys (key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- The SHA-256 of each starter file that has been loaded, so that a start can skip it.
CREATE TABLE starter_files (hash BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

-- How often a user has been asked a question.
CREATE TABLE questions_seen (
    user_id         TEXT    NOT NULL REFERENCES users ON DELETE CASCADE,
    question_number INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    times           INTEGER NOT NULL,
    PRIMARY KEY (user_id, question_number)
) STRICT, WITHOUT ROWID;

CREATE TABLE question_reports (
    number      INTEGER PRIMARY KEY,
    id          TEXT    NOT NULL UNIQUE, -- a UUID
    question_id TEXT    NOT NULL REFERENCES questions (id) ON DELETE CASCADE,
    user_id     TEXT    NOT NULL REFERENCES users ON DELETE CASCADE,
    reason      TEXT    NOT NULL CHECK (reason IN ('WRONG_ANSWER', 'OUTDATED', 'OFFENSIVE', 'OTHER')),
    comment     TEXT    NOT NULL,
    status      TEXT    NOT NULL CHECK (status IN ('PENDING', 'RESOLVED', 'DISMISSED')),
    created_at  INTEGER NOT NULL,
    action      TEXT CHECK (action IN ('DISMISS', 'EDIT_QUESTION', 'DELETE_QUESTION')),
    resolved_by TEXT REFERENCES users ON DELETE SET NULL,
    resolved_at INTEGER
) STRICT;
CREATE UNIQUE INDEX question_reports_pending ON question_reports (question_id, user_id) WHERE status = 'PENDING';
CREATE INDEX question_reports_by_status ON question_reports (status);

-- Spiders ---------------------------------------------------------------------------------

CREATE TABLE spider_contact (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    contact TEXT NOT NULL -- an email or a URL, sent in the User-Agent
) STRICT;

-- A page's settings, once an admin has changed them. Without a row it has the program's.
CREATE TABLE spider_pages (
    spider   TEXT NOT NULL,
    measure  TEXT NOT NULL,
    settings TEXT NOT NULL, -- JSON
    PRIMARY KEY (spider, measure)
) STRICT;

CREATE TABLE spider_runs (
    number      INTEGER PRIMARY KEY,
    id          TEXT    NOT NULL UNIQUE, -- a UUID
    spider      TEXT    NOT NULL,
    preview     INTEGER NOT NULL,        -- it stores no questions
    started_at  INTEGER NOT NULL,
    finished_at INTEGER,
    failed      INTEGER NOT NULL,
    inserted    INTEGER NOT NULL,
    errors      INTEGER NOT NULL,
    message     TEXT    NOT NULL,        -- JSON: its progress, and then its outcome
    findings    TEXT    NOT NULL         -- JSON: rows it could not read, and a preview's questions
) STRICT;
CREATE INDEX spider_runs_by_spider ON spider_runs (spider, preview);
CREATE UNIQUE INDEX spider_runs_unfinished ON spider_runs (spider) WHERE finished_at IS NULL;

-- Versus: results ---------------------------------------------------------------------------

-- One player's finished game; a duel has two rows. Deviations are hundredths of a percent.
CREATE TABLE versus_games (
    number          INTEGER PRIMARY KEY, -- the order in which games were recorded
    id              TEXT    NOT NULL,    -- of the solo session or the match
    user_id         TEXT    NOT NULL REFERENCES users,
    mode            TEXT    NOT NULL,
    outcome         TEXT    NOT NULL CHECK (outcome IN ('WIN', 'LOSS', 'DRAW')),
    score           INTEGER NOT NULL,
    rounds          INTEGER NOT NULL,
    best_streak     INTEGER NOT NULL,
    deviation_count INTEGER NOT NULL,
    deviation_sum   INTEGER NOT NULL,
    opponent_id     TEXT REFERENCES users,
    elo_delta       INTEGER,             -- NULL unless the game was rated
    finished_at     INTEGER NOT NULL,
    UNIQUE (id, user_id)
) STRICT;
CREATE INDEX versus_games_by_user ON versus_games (user_id);
CREATE INDEX versus_games_by_mode ON versus_games (user_id, mode);
CREATE INDEX versus_games_by_opponent ON versus_games (opponent_id) WHERE opponent_id IS NOT NULL;

-- The sums of versus_games, written with each game, so that stats and rankings read no games.
CREATE TABLE versus_totals (
    user_id         TEXT    NOT NULL REFERENCES users,
    mode            TEXT    NOT NULL,
    played          INTEGER NOT NULL,
    won             INTEGER NOT NULL,
    best_streak     INTEGER NOT NULL,
    win_streak      INTEGER NOT NULL,
    deviation_count INTEGER NOT NULL,
    deviation_sum   INTEGER NOT NULL,
    value           INTEGER,          -- the best score, or the Elo in a duel mode; NULL while unranked
    reached_in      INTEGER NOT NULL, -- the number of the game that set value, which breaks ties
    PRIMARY KEY (user_id, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX versus_ranking ON versus_totals (mode, value DESC, reached_in) WHERE value IS NOT NULL;

-- What each player has unlocked. The catalogue is in the program.
CREATE TABLE achievements (
    number      INTEGER PRIMARY KEY, -- the order of unlocking: a player's latest is their emblem
    user_id     TEXT    NOT NULL REFERENCES users,
    key         TEXT    NOT NULL,
    unlocked_at INTEGER NOT NULL,
    UNIQUE (user_id, key)
) STRICT;

-- A game of Survival or Precision. One that is over stays a week, to answer a request sent again.
CREATE TABLE solo_games (
    id        TEXT PRIMARY KEY, -- a UUID: the API's sessionId
    user_id   TEXT    NOT NULL REFERENCES users,
    mode      TEXT    NOT NULL,
    ended     INTEGER NOT NULL,
    active_at INTEGER NOT NULL, -- when it was started or last answered
    state     TEXT    NOT NULL  -- JSON, with the open question as it was served
) STRICT;
CREATE UNIQUE INDEX one_open_solo_game ON solo_games (user_id, mode) WHERE ended = 0;
CREATE INDEX solo_games_by_user ON solo_games (user_id);
CREATE INDEX solo_games_by_age ON solo_games (ended, active_at);

-- Versus: duels -----------------------------------------------------------------------------

-- A duel in play, or one that ended in the last week. Its result lasts, in versus_games.
CREATE TABLE matches (
    id         TEXT PRIMARY KEY, -- a UUID
    state      TEXT NOT NULL,    -- JSON: seats, deadline, and the open round with its answers
    room_code  TEXT,
    rematch_of TEXT,             -- the match whose players it is kept for
    due_at     INTEGER,          -- when the clock moves it on; NULL once it has ended
    ended_at   INTEGER,
    CHECK ((due_at IS NULL) <> (ended_at IS NULL))
) STRICT;
CREATE INDEX matches_by_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX matches_by_end ON matches (ended_at) WHERE ended_at IS NOT NULL;
CREATE UNIQUE INDEX matches_by_code ON matches (room_code) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX matches_by_rematch ON matches (rematch_of) WHERE due_at IS NOT NULL;

CREATE TABLE match_seats (
    match_id TEXT    NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL CHECK (seat IN (0, 1)), -- 0 is the host, or who queued first
    user_id  TEXT    NOT NULL REFERENCES users,
    live     INTEGER NOT NULL,                        -- 1 until the match ends
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX match_seats_by_user ON match_seats (user_id);
CREATE UNIQUE INDEX match_seats_live ON match_seats (user_id) WHERE live;

CREATE TABLE match_rounds (
    match_id TEXT    NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    round    TEXT    NOT NULL, -- JSON: the question as it was served, and both moves
    PRIMARY KEY (match_id, number)
) STRICT;

-- Who waits for a rival. The second to come is paired at once, so a mode has one place.
CREATE TABLE match_queue (
    mode      TEXT PRIMARY KEY,
    user_id   TEXT    NOT NULL UNIQUE REFERENCES users,
    queued_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- The camp --------------------------------------------------------------------------------
-- Items, areas and mobs are named by their keys in game/camp. Camp coins never mix with expedition gold.

CREATE TABLE camp_settings (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    farming_factor INTEGER NOT NULL CHECK (farming_factor BETWEEN 10 AND 200) -- percent
) STRICT;
INSERT INTO camp_settings (id, farming_factor) VALUES (1, 75);

-- What admins have set. A tool with no row wears as the catalogue says.
CREATE TABLE camp_wear (
    item    TEXT PRIMARY KEY,
    per_use INTEGER NOT NULL CHECK (per_use BETWEEN 1 AND 100),
    enabled INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A player with no row has the starter kit, untouched.
CREATE TABLE camps (
    user_id       TEXT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    played        INTEGER NOT NULL, -- has worked or traded
    coins         INTEGER NOT NULL CHECK (coins >= 0),
    hp            INTEGER NOT NULL CHECK (hp > 0), -- as of hp_at; what has returned since is computed
    hp_at         INTEGER NOT NULL,
    fatigue_until INTEGER,
    weapon        TEXT    NOT NULL, -- a sword's key, or ''
    last_tool_id  INTEGER NOT NULL,
    plot_level    INTEGER NOT NULL CHECK (plot_level BETWEEN 0 AND 3), -- 0 while empty
    plot_ready_at INTEGER CHECK ((plot_ready_at IS NULL) = (plot_level = 0)),
    last_result   TEXT    NOT NULL  -- the latest run, as JSON; 'null' before the first
) STRICT;

-- One copy of a tool. A copy that breaks or is sold is deleted, and its id is never used again.
CREATE TABLE camp_tools (
    user_id   TEXT    NOT NULL REFERENCES camps ON DELETE CASCADE ON UPDATE CASCADE,
    id        INTEGER NOT NULL, -- counts up within the camp, so the lowest is the oldest
    item      TEXT    NOT NULL,
    remaining INTEGER NOT NULL CHECK (remaining > 0),
    mutated   INTEGER NOT NULL,
    carry     INTEGER NOT NULL CHECK (carry BETWEEN 0 AND 3), -- quarters of a point of wear owed
    PRIMARY KEY (user_id, id)
) STRICT, WITHOUT ROWID;

-- Goods and upgrades.
CREATE TABLE camp_stock (
    user_id  TEXT    NOT NULL REFERENCES camps ON DELETE CASCADE ON UPDATE CASCADE,
    item     TEXT    NOT NULL,
    quantity INTEGER NOT NULL CHECK (quantity > 0),
    PRIMARY KEY (user_id, item)
) STRICT, WITHOUT ROWID;

CREATE TABLE camp_progress (
    user_id  TEXT NOT NULL REFERENCES camps ON DELETE CASCADE ON UPDATE CASCADE,
    area     TEXT NOT NULL,
    wins     TEXT NOT NULL, -- at each level, as a JSON array; on the farm, harvests
    ready_at INTEGER,       -- when the cooldown ends
    PRIMARY KEY (user_id, area)
) STRICT, WITHOUT ROWID;

-- An attack becomes done in the transaction that applies it, so it happens once.
CREATE TABLE camp_attacks (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id TEXT    NOT NULL REFERENCES camps ON DELETE CASCADE ON UPDATE CASCADE,
    mob     TEXT    NOT NULL,
    due_at  INTEGER NOT NULL,
    state   TEXT    NOT NULL CHECK (state IN ('pending', 'done', 'cancelled')),
    result  TEXT    NOT NULL CHECK ((result <> 'null') = (state = 'done')), -- as JSON
    seen    INTEGER NOT NULL -- the player has been told how it went
) STRICT;
CREATE INDEX camp_attacks_by_user ON camp_attacks (user_id, seen);
CREATE INDEX camp_attacks_pending ON camp_attacks (due_at) WHERE state = 'pending';

-- The break log. Rows never change, and go only with their camp.
CREATE TABLE camp_breaks (
    id          INTEGER PRIMARY KEY,
    user_id     TEXT    NOT NULL REFERENCES camps ON DELETE CASCADE ON UPDATE CASCADE,
    broken_at   INTEGER NOT NULL,
    item        TEXT    NOT NULL,
    tool_id     INTEGER NOT NULL,
    usage       TEXT    NOT NULL CHECK (usage IN ('gather', 'combat', 'farming')),
    area        TEXT,
    level       INTEGER,
    attack_id   INTEGER REFERENCES camp_attacks,
    mutated     INTEGER NOT NULL,
    copies_left INTEGER NOT NULL,
    UNIQUE (user_id, tool_id),
    CHECK ((area IS NULL) = (level IS NULL) AND (area IS NULL) <> (attack_id IS NULL))
) STRICT;
CREATE INDEX camp_breaks_by_user ON camp_breaks (user_id);
CREATE INDEX camp_breaks_by_attack ON camp_breaks (attack_id) WHERE attack_id IS NOT NULL;

-- Every change in a camp's coins. Rows never change, and a camp's rows add up to its coins.
CREATE TABLE camp_ledger (
    id        INTEGER PRIMARY KEY,
    user_id   TEXT    NOT NULL REFERENCES camps ON DELETE CASCADE ON UPDATE CASCADE,
    moved_at  INTEGER NOT NULL,
    reason    TEXT    NOT NULL, -- a camp.Reason
    coins     INTEGER NOT NULL, -- gained, or lost if negative
    area      TEXT,             -- with level, where a run paid or was lost
    level     INTEGER,
    attack_id INTEGER REFERENCES camp_attacks,
    items     TEXT    NOT NULL  -- what was traded, as JSON
) STRICT;
CREATE INDEX camp_ledger_by_user ON camp_ledger (user_id);
CREATE INDEX camp_ledger_by_attack ON camp_ledger (attack_id) WHERE attack_id IS NOT NULL;

-- Discord ---------------------------------------------------------------------------------
--
-- Secrets are sealed with the key that is kept beside the database, so a backup does not hold them.

-- The community's application in Discord's developer portal. Empty text is not set.
CREATE TABLE discord_application (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    application_id TEXT NOT NULL DEFAULT '',
    public_key     TEXT NOT NULL DEFAULT '',
    guild_id       TEXT NOT NULL DEFAULT '',
    bot_token      TEXT NOT NULL DEFAULT '', -- sealed
    client_secret  TEXT NOT NULL DEFAULT '', -- sealed
    registered_at  INTEGER,                  -- when Discord last took the commands
    verified_at    INTEGER,                  -- when Discord last checked the interactions address
    bad_secret     INTEGER NOT NULL DEFAULT 0, -- Discord has rejected the client secret
    gateway_fault  TEXT NOT NULL DEFAULT '', -- why the Gateway must not be dialled until an admin acts
    identified_at  INTEGER,                  -- when the last Gateway session was started
    identify_debt  INTEGER                   -- when the allowance of new sessions is whole again
) STRICT;
INSERT INTO discord_application (id) VALUES (1);

-- Where an expedition is posted. The row of expedition 0 is the community's, for those with none.
-- The row of -2 is the bot's channel: its webhook_id is the channel's id, and it has no token of its own.
CREATE TABLE discord_webhooks (
    expedition_id INTEGER PRIMARY KEY,
    webhook_id    TEXT NOT NULL,
    token         TEXT NOT NULL, -- sealed
    thread_id     TEXT NOT NULL,
    name          TEXT NOT NULL DEFAULT '', -- as Discord gave it
    fault         TEXT NOT NULL DEFAULT '', -- set once Discord has disowned it; it is then not called
    paused_until  INTEGER,                  -- by a rate limit
    untested      INTEGER NOT NULL DEFAULT 0 -- no message has gone through it yet
) STRICT;

CREATE TABLE discord_muted (expedition_id INTEGER PRIMARY KEY REFERENCES expeditions) STRICT;

-- The outbox. A row names a subject, and is worded from the expedition as it stands when sent.
CREATE TABLE discord_posts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    subject       TEXT    NOT NULL, -- a dungeon.Subject
    room_id       INTEGER NOT NULL, -- the room, or what else tells apart the subject's posts; 0 if it has only one
    stands        INTEGER NOT NULL, -- 0 once it has been undone
    version       INTEGER NOT NULL, -- grows with each change, so one made in mid-send is sent too
    position      INTEGER NOT NULL, -- in the queue
    state         TEXT    NOT NULL CHECK (state IN ('waiting', 'sending', 'sent', 'failed', 'rejected', 'held')),
    tries         INTEGER NOT NULL DEFAULT 0,
    fault         TEXT    NOT NULL DEFAULT '',
    not_before    INTEGER,
    parts         TEXT    NOT NULL DEFAULT '[]', -- JSON: the messages it has in Discord
    updated_at    INTEGER NOT NULL,
    UNIQUE (expedition_id, subject, room_id)
) STRICT;
CREATE INDEX discord_posts_by_position ON discord_posts (position);
CREATE INDEX discord_posts_unsent ON discord_posts (expedition_id, position) WHERE state <> 'sent';

-- What Discord has told us of a user.
CREATE TABLE discord_profiles (
    user_id    TEXT PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    avatar_url TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The step of a room that players may roll with /tirar.
CREATE TABLE turns (
    expedition_id    INTEGER PRIMARY KEY REFERENCES expeditions,
    room_id          INTEGER NOT NULL REFERENCES rooms,
    stage            TEXT    NOT NULL CHECK (stage IN ('encounter', 'rewards')),
    participation_id INTEGER REFERENCES participations, -- NULL for the whole party
    die_key          TEXT    NOT NULL, -- names the one that is due
    due_since        INTEGER NOT NULL  -- a roll sent before this was meant for another
) STRICT;

-- A player's sign-up. Whether they have a seat is read from participations, so undoing an acceptance restores it.
CREATE TABLE join_requests (
    id             INTEGER PRIMARY KEY AUTOINCREMENT, -- the order of arrival
    expedition_id  INTEGER NOT NULL REFERENCES expeditions,
    user_id        TEXT    NOT NULL REFERENCES users ON DELETE CASCADE,
    character_name TEXT    NOT NULL,
    created_at     INTEGER NOT NULL,
    character_id   INTEGER REFERENCES characters, -- NULL for one that is only a name
    declined       INTEGER NOT NULL DEFAULT 0,
    UNIQUE (expedition_id, user_id)
) STRICT;
CREATE INDEX join_requests_by_user ON join_requests (user_id);

CREATE TABLE signup_rules (
    id         INTEGER PRIMARY KEY CHECK (id = 1),
    max_open   INTEGER NOT NULL, -- open expeditions that a player may be in
    rest_hours INTEGER NOT NULL
) STRICT;
INSERT INTO signup_rules (id, max_open, rest_hours) VALUES (1, 1, 0);

-- A player's say on an item. No step makes it, so undo leaves it alone.
CREATE TABLE loot_marks (
    id               INTEGER PRIMARY KEY AUTOINCREMENT, -- a changed mark gets a new one, so pages can tell
    expedition_id    INTEGER NOT NULL REFERENCES expeditions,
    find_id          INTEGER NOT NULL REFERENCES finds,
    participation_id INTEGER NOT NULL REFERENCES participations,
    about_sale       INTEGER NOT NULL,
    choice           TEXT    NOT NULL CHECK (choice IN ('quiero', 'paso', 'quedar', 'vender')),
    settled          INTEGER NOT NULL DEFAULT 0, -- the DM has saved the settlement since
    UNIQUE (expedition_id, find_id, participation_id, about_sale)
) STRICT;

-- An expedition's revision covers the names and pictures of its party too: the server keeps its rows in memory by it.
CREATE TRIGGER character_renamed AFTER UPDATE OF name ON characters BEGIN
    UPDATE expeditions SET revision = revision + 1 WHERE id IN (
        SELECT p.expedition_id FROM characters c JOIN participations p ON p.character_id = c.id WHERE c.id = NEW.id);
END;
CREATE TRIGGER player_renamed AFTER UPDATE OF name, discord_id ON users
WHEN OLD.name <> NEW.name OR OLD.discord_id IS NOT NEW.discord_id BEGIN
    UPDATE expeditions SET revision = revision + 1 WHERE id IN (
        SELECT p.expedition_id FROM characters c JOIN participations p ON p.character_id = c.id WHERE c.user_id = NEW.id);
END;
CREATE TRIGGER player_pictured AFTER INSERT ON discord_profiles BEGIN
    UPDATE expeditions SET revision = revision + 1 WHERE id IN (
        SELECT p.expedition_id FROM characters c JOIN participations p ON p.character_id = c.id WHERE c.user_id = NEW.user_id);
END;
