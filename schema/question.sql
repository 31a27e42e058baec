-- The question bank -----------------------------------------------------------------------

CREATE TABLE questions (
    number        INTEGER PRIMARY KEY,
    id            TEXT    NOT NULL UNIQUE, -- a random UUID, so its order is a shuffle
    type          TEXT    NOT NULL CHECK (type IN ('BINARY', 'NUMERIC')),
    status        TEXT    NOT NULL CHECK (status IN ('PENDING_REVIEW', 'ACTIVE', 'FLAGGED', 'INACTIVE')),
    category      TEXT    NOT NULL,
    first_card    TEXT    NOT NULL,        -- keys of the facts it gives away, or ''
    second_card   TEXT    NOT NULL,
    text          TEXT    NOT NULL,
    options       TEXT    NOT NULL,        -- JSON
    value         TEXT    NOT NULL,        -- a decimal, in full
    unit          TEXT    NOT NULL,
    scale         INTEGER NOT NULL,
    source        TEXT    NOT NULL,        -- JSON
    duplicate_key TEXT    NOT NULL UNIQUE,
    created_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX questions_to_draw ON questions (type, id, first_card, second_card) WHERE status = 'ACTIVE';
CREATE INDEX questions_to_draw_by_category ON questions (category, type, id, first_card, second_card) WHERE status = 'ACTIVE';

-- How often a user has been asked a question.
CREATE TABLE questions_seen (
    user_id  TEXT    NOT NULL REFERENCES users ON DELETE CASCADE,
    question INTEGER NOT NULL REFERENCES questions ON DELETE CASCADE,
    times    INTEGER NOT NULL,
    PRIMARY KEY (user_id, question)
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
