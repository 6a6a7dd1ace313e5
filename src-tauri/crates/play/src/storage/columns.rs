//! Reading and writing the columns that several tables share.

use rusqlite::types::Type;
use rusqlite::{Error, Result, Row};

use crate::values::{Aid, StoredPar};

pub(super) fn par(row: &Row) -> Result<Option<StoredPar>> {
    let (moves, exact): (Option<f64>, Option<bool>) = (row.get("par")?, row.get("par_exact")?);
    Ok(moves.zip(exact).map(|(moves, exact)| StoredPar { moves, exact }))
}

pub(super) fn aid(row: &Row) -> Result<Option<Aid>> {
    let number: i64 = row.get("assisted")?;
    Ok([None, Some(Aid::Seen)].into_iter().find(|&aid| aid_number(aid) == number).unwrap_or(Some(Aid::Coach)))
}

pub(super) fn aid_number(aid: Option<Aid>) -> i64 {
    match aid {
        None => 0,
        Some(Aid::Coach) => 1,
        Some(Aid::Seen) => 2,
    }
}

pub(super) fn json<T: serde::de::DeserializeOwned>(row: &Row, column: &str) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?)
        .map_err(|error| Error::FromSqlConversionFailure(0, Type::Text, error.into()))
}

pub(super) fn optional_json<T: serde::de::DeserializeOwned>(row: &Row, column: &str) -> Result<Option<T>> {
    row.get_ref(column)?.as_str_or_null()?.map(|_| json(row, column)).transpose()
}

pub(super) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("rows hold plain data")
}

/// Gives none for a row that is missing or has bad values. Trouble with the file may be temporary, so it stays
/// an error.
pub(super) fn readable<T>(row: Result<T>) -> Result<Option<T>> {
    match row {
        Ok(value) => Ok(Some(value)),
        Err(error @ Error::SqliteFailure(..)) | Err(error @ Error::SqlInputError { .. }) => Err(error),
        Err(Error::QueryReturnedNoRows) => Ok(None),
        Err(error) => {
            log::warn!("a row is unreadable: {error}");
            Ok(None)
        }
    }
}

/// Skips unreadable rows, so that one bad row does not hide the others.
pub(super) fn all_readable<T>(rows: impl Iterator<Item = Result<T>>) -> Result<Vec<T>> {
    rows.filter_map(|row| readable(row).transpose()).collect()
}
