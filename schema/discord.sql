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
    verified_at    INTEGER                   -- when Discord last checked the interactions address
) STRICT;
INSERT INTO discord_application (id) VALUES (1);

-- Where an expedition is posted. The row of expedition 0 is the community's, for those with none.
CREATE TABLE discord_webhooks (
    expedition_id INTEGER PRIMARY KEY,
    webhook_id    TEXT NOT NULL,
    token         TEXT NOT NULL, -- sealed
    thread_id     TEXT NOT NULL,
    name          TEXT NOT NULL DEFAULT '', -- as Discord gave it
    fault         TEXT NOT NULL DEFAULT '', -- set once Discord has disowned it; it is then not called
    paused_until  INTEGER                   -- by a rate limit
) STRICT;

CREATE TABLE discord_muted (expedition_id INTEGER PRIMARY KEY REFERENCES expeditions) STRICT;

-- The outbox. A row names a subject, and is worded from the expedition as it stands when sent.
CREATE TABLE discord_posts (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    expedition_id INTEGER NOT NULL REFERENCES expeditions,
    subject       TEXT    NOT NULL, -- encounter, room or settlement
    room_id       INTEGER NOT NULL, -- 0 for the settlement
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
    opened_at        INTEGER NOT NULL
) STRICT;

-- A player who has asked, with /unirse, to join.
CREATE TABLE join_requests (
    expedition_id  INTEGER NOT NULL REFERENCES expeditions,
    user_id        TEXT    NOT NULL REFERENCES users ON DELETE CASCADE,
    character_name TEXT    NOT NULL,
    created_at     INTEGER NOT NULL,
    PRIMARY KEY (expedition_id, user_id)
) STRICT, WITHOUT ROWID;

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
