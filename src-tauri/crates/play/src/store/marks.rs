use rusqlite::{Result, Row};

use super::Rows;
use super::values::{aid, all_readable};
use crate::Aid;
use crate::marks::DealMark;

/// What a save or a win says about its deal.
pub(crate) struct Trace {
    pub code: String,
    pub deal: Option<i64>,
    /// The attempt's origin, if it has a move.
    pub begun: Option<i64>,
    pub aid: Option<Aid>,
}

impl Rows<'_> {
    pub fn add_mark(&self, DealMark { deal, witness }: &DealMark) -> Result<()> {
        self.0.prepare_cached("INSERT OR IGNORE INTO marks VALUES (?, ?)")?.execute((deal, witness)).map(drop)
    }

    pub fn witnesses(&self, deal: &str) -> Result<Vec<i64>> {
        all_readable(
            self.0
                .prepare_cached("SELECT witness FROM marks WHERE deal = ?")?
                .query_map([deal], |row| row.get(0))?,
        )
    }

    /// So many, in order, from those that come after `last`.
    pub fn marks_after(&self, last: Option<&DealMark>, count: u32) -> Result<Vec<DealMark>> {
        let (deal, witness) = last.map_or(("", 0), |mark| (&mark.deal[..], mark.witness));
        let query =
            "SELECT deal, witness FROM marks WHERE (deal, witness) > (?, ?) ORDER BY deal, witness LIMIT ?";
        let mark = |row: &Row| Ok(DealMark { deal: row.get(0)?, witness: row.get(1)? });
        all_readable(self.0.prepare_cached(query)?.query_map((deal, witness, count), mark)?)
    }

    pub fn traces(&self) -> Result<Vec<Trace>> {
        let query =
            "SELECT code, deal, (SELECT coalesce(origin, id) FROM moves WHERE save = id), assisted FROM saves
                     UNION ALL SELECT code, NULL, coalesce(origin, id), assisted FROM wins";
        let trace = |row: &Row| {
            Ok(Trace { code: row.get(0)?, deal: row.get(1)?, begun: row.get(2)?, aid: aid(row)? })
        };
        all_readable(self.0.prepare(query)?.query_map([], trace)?)
    }
}
