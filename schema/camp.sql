-- The camp --------------------------------------------------------------------------------
-- Items, areas and mobs are named by their keys in game/camp. Camp coins never mix with expedition gold.

CREATE TABLE camp_settings (
    id             INTEGER PRIMARY KEY CHECK (id = 1),
    farming_factor INTEGER NOT NULL CHECK (farming_factor BETWEEN 10 AND 200) -- percent
) STRICT;
INSERT INTO camp_settings VALUES (1, 75);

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

-- The break log. Rows are only ever added.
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
