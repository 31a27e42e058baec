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
