CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    -- A guest has none.
    password_hash TEXT,
    options TEXT NOT NULL DEFAULT '',
    ssh_keys TEXT NOT NULL DEFAULT '',
    created INTEGER NOT NULL
) STRICT;

CREATE TABLE sign_ins (
    token_hash BLOB PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    expires INTEGER NOT NULL
) STRICT;
CREATE INDEX sign_ins_by_account ON sign_ins (account);

CREATE TABLE days (day TEXT PRIMARY KEY, seed INTEGER NOT NULL) STRICT;

-- A game's id names its save, so none is used twice.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL REFERENCES accounts,
    day TEXT REFERENCES days,
    -- It is over, and its save has been cleared away.
    is_closed INTEGER NOT NULL DEFAULT 0,
    UNIQUE (account, day)
) STRICT;

CREATE TABLE scores (
    game INTEGER PRIMARY KEY REFERENCES games,
    packs TEXT NOT NULL,
    role TEXT NOT NULL,
    hero TEXT NOT NULL,
    points INTEGER NOT NULL,
    deepest INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    death TEXT NOT NULL,
    is_win INTEGER NOT NULL,
    is_ranked INTEGER NOT NULL,
    ended INTEGER NOT NULL,
    dumplog TEXT
) STRICT;
CREATE INDEX scores_by_points ON scores (packs, points DESC);
CREATE INDEX scores_by_role ON scores (packs, role, points DESC);
CREATE INDEX scores_by_time ON scores (ended DESC);
CREATE INDEX games_by_day ON games (day);
