//! Finished games, and the lists that they are shown in.

use rusqlite::{Params, params};

use super::{Answer, Database};

const LONGEST_LIST: u32 = 100;

/// How a game ended.
pub(crate) struct Outcome {
    /// Empty for the classic game.
    pub(crate) packs: String,
    pub(crate) role: String,
    /// "lawful female dwarven Valkyrie".
    pub(crate) hero: String,
    pub(crate) points: i64,
    pub(crate) deepest: i32,
    pub(crate) turns: u32,
    pub(crate) death: String,
    pub(crate) is_win: bool,
    pub(crate) is_ranked: bool,
    pub(crate) ended: i64,
    /// Its path within the server's folder.
    pub(crate) dumplog: Option<String>,
}

pub(crate) struct Listed {
    pub(crate) game: i64,
    pub(crate) player: String,
    pub(crate) outcome: Outcome,
}

pub(crate) enum Board<'a> {
    Best { packs: &'a str },
    BestOfRole { packs: &'a str, role: &'a str },
    Day(&'a str),
    Latest,
    Player(i64),
    Game(i64),
}

impl Database {
    /// A game that is concluded again after a crash is entered again.
    pub(crate) fn enter_score(&self, game: i64, outcome: &Outcome) -> Answer<()> {
        let Outcome { packs, role, hero, points, deepest, turns, death, is_win, is_ranked, ended, dumplog } = outcome;
        let values = params![game, packs, role, hero, points, deepest, turns, death, is_win, is_ranked, ended, dumplog];
        self.connection().execute("REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values).map(drop)
    }

    pub(crate) fn scores(&self, board: Board) -> Answer<Vec<Listed>> {
        match board {
            Board::Best { packs } => self.scores_where("is_ranked AND packs = ? ORDER BY points DESC", [packs]),
            Board::BestOfRole { packs, role } => {
                self.scores_where("is_ranked AND packs = ? AND role = ? ORDER BY points DESC", [packs, role])
            }
            Board::Day(day) => self.scores_where("is_ranked AND day = ? ORDER BY points DESC", [day]),
            Board::Latest => self.scores_where("true ORDER BY ended DESC", []),
            Board::Player(account) => self.scores_where("account = ? ORDER BY ended DESC", [account]),
            Board::Game(id) => self.scores_where("game = ?", [id]),
        }
    }

    fn scores_where(&self, condition: &'static str, values: impl Params) -> Answer<Vec<Listed>> {
        let connection = self.connection();
        let mut query = connection.prepare(&format!(
            "SELECT name, scores.* FROM scores JOIN games ON games.id = game JOIN accounts ON accounts.id = account \
            WHERE {condition} LIMIT {LONGEST_LIST}"
        ))?;
        let rows = query.query_map(values, |row| {
            let (player, game, packs, role, hero, points, deepest, turns, death, is_win, is_ranked, ended, dumplog) =
                row.try_into()?;
            let outcome =
                Outcome { packs, role, hero, points, deepest, turns, death, is_win, is_ranked, ended, dumplog };
            Ok(Listed { game, player, outcome })
        })?;
        rows.collect()
    }

    /// Each set of packs with each role that has been scored in it.
    pub(crate) fn boards(&self) -> Answer<Vec<(String, String)>> {
        let connection = self.connection();
        let mut query = connection.prepare("SELECT DISTINCT packs, role FROM scores ORDER BY packs, role")?;
        query.query_map([], |row| row.try_into())?.collect()
    }

    /// A player's games, wins and best score, among those that are ranked.
    pub(crate) fn totals(&self, account: i64) -> Answer<(i64, i64, i64)> {
        let query = "SELECT count(*), coalesce(sum(is_win), 0), coalesce(max(points), 0) FROM scores \
            JOIN games ON id = game WHERE account = ? AND is_ranked";
        self.connection().query_row(query, [account], |row| row.try_into())
    }
}
