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
