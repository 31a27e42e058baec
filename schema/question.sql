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

-- A file of questions between its preview and its confirmation.
CREATE TABLE question_imports (
    id         TEXT PRIMARY KEY,
    name       TEXT    NOT NULL,
    category   TEXT    NOT NULL, -- for the questions that name none
    expires_at INTEGER NOT NULL,
    content    BLOB    NOT NULL
) STRICT;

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
