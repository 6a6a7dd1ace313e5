//! Reads the rows of a damaged file a page at a time, so that a bad page loses only the rows on it.
//!
//! A query stops at the first bad page on its way, and loses all below it. So a copy of the file is given a
//! first page of our own, whose one table is pointed at each page in turn. A row's types say where it belongs.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rusqlite::types::{Type, Value};
use rusqlite::{Connection, OpenFlags, Result, Row, params_from_iter};

use super::opening::{Trouble, connect};

/// SQLite's default, which no release has changed. The other figures are from its file format.
const PAGE_BYTES: usize = 4096;
const MAGIC: &[u8] = b"SQLite format 3\0";
const PAGE_COUNT_AT: usize = 28;
const FREE_LIST_AT: usize = 32;
const TABLE_LEAF: u8 = 13;
/// A table without rowids is stored as an index is, with rows in its inner pages too.
const INDEX_PAGES: [u8; 2] = [10, 2];
/// This is more columns than any table has.
const PROBE_COLUMNS: usize = 32;

pub(super) fn copy_rows(damaged: &Path, staging_folder: &Path, into: &Connection) -> Result<(), Trouble> {
    let (path, probe_page) = (staging_folder.join("damaged.db"), probe_page(staging_folder)?);
    let log = |path: &Path| {
        PathBuf::from([path.as_os_str(), "-wal".as_ref()].into_iter().collect::<std::ffi::OsString>())
    };
    fs::copy(damaged, &path)?;
    let mut copy = Pages::open(&path)?;
    if log(damaged).exists() {
        fs::copy(log(damaged), log(&path))?;
        if !copy.page(1).is_ok_and(|page| page.starts_with(MAGIC)) {
            copy.replace_first(&probe_page)?;
        }
        let replayed = connect(&path, OpenFlags::default())?
            .execute_batch("PRAGMA writable_schema = ON; PRAGMA wal_checkpoint");
        replayed.unwrap_or_else(|error| log::warn!("the damaged file's log was not read: {error}"));
        fs::remove_file(log(&path)).ok();
    }
    let pages = copy.in_use()?;
    copy.replace_first(&probe_page)?;

    let (probe, tables) = (connect(&path, OpenFlags::default())?, Table::all(into)?);
    probe
        .execute_batch("PRAGMA writable_schema = ON; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        .ok();
    for (page, kind) in pages {
        let has_rowids = kind == TABLE_LEAF;
        for record in records(&probe, page, has_rowids) {
            let table = tables.iter().find(|table| table.has_rowids == has_rowids && table.fits(&record));
            table.map(|table| table.insert(into, record)).transpose()?;
        }
    }
    Ok(())
}

/// Makes a first page that declares two tables, and has SQLite take the page count from the file's length.
fn probe_page(staging_folder: &Path) -> Result<Vec<u8>, Trouble> {
    let path = staging_folder.join("probe.db");
    let columns = (0..PROBE_COLUMNS).map(|column| format!("c{column}")).collect::<Vec<_>>().join(", ");
    connect(&path, OpenFlags::default())?.execute_batch(&format!(
        "CREATE TABLE leaf ({columns}); CREATE TABLE keyed ({columns}, PRIMARY KEY (c0, c1)) WITHOUT ROWID"
    ))?;
    let mut page = Pages::open(&path)?.page(1)?;
    page[PAGE_COUNT_AT..][..4].fill(0);
    Ok(page)
}

struct Record {
    rowid: Value,
    values: Vec<Value>,
}

/// A bad row ends a query, so the page is read from both ends.
fn records(probe: &Connection, page: u32, has_rowids: bool) -> Vec<Record> {
    let (table, rowid, key) =
        if has_rowids { ("leaf", "rowid", "rowid") } else { ("keyed", "NULL", "c0 {0}, c1") };
    let record = |row: &Row| {
        let values = (1..=PROBE_COLUMNS).map(|column| row.get(column)).collect::<Result<_>>()?;
        Ok(Record { rowid: row.get(0)?, values })
    };
    let mut found = Vec::new();
    let mut read = |way: &str| -> Result<()> {
        probe.execute_batch(&format!(
            "PRAGMA writable_schema = ON; UPDATE sqlite_schema SET rootpage = {page}; PRAGMA writable_schema = RESET"
        ))?;
        let mut query = probe
            .prepare(&format!("SELECT {rowid}, * FROM {table} ORDER BY {} {way}", key.replace("{0}", way)))?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            found.extend(record(row) as Result<Record>);
        }
        Ok(())
    };
    if let Err(error) = read("ASC").or_else(|error| read("DESC").and(Err(error))) {
        log::warn!("page {page} was read in part: {error}");
    }
    found
}

struct Table {
    name: String,
    has_rowids: bool,
    columns: Vec<Column>,
}

struct Column {
    name: String,
    kind: String,
    is_required: bool,
    /// Its value is stored as the row's id, and not in the row.
    is_rowid: bool,
}

impl Table {
    fn all(connection: &Connection) -> Result<Vec<Self>> {
        let mut names =
            connection.prepare("SELECT name, NOT wr FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'")?;
        let mut columns =
            connection.prepare(r#"SELECT name, type, "notnull" OR pk, pk FROM pragma_table_info(?)"#)?;
        let table = |row: &Row| {
            let (name, has_rowids): (String, bool) = row.try_into()?;
            let column = |row: &Row| {
                let (name, kind, is_required, key): (String, String, bool, u8) = row.try_into()?;
                Ok(Column { is_rowid: has_rowids && key == 1 && kind == "INTEGER", name, kind, is_required })
            };
            Ok(Self {
                columns: columns.query_map([&name], column)?.collect::<Result<_>>()?,
                name,
                has_rowids,
            })
        };
        names.query_map([], table)?.collect()
    }

    /// A row of an older format lacks the last columns, which read as null.
    fn fits(&self, Record { values, .. }: &Record) -> bool {
        let fits = |(column, value): (&Column, &Value)| match value.data_type() {
            Type::Null => column.is_rowid || !column.is_required,
            Type::Integer => !column.is_rowid && ["INTEGER", "REAL"].contains(&&column.kind[..]),
            other => column.kind.eq_ignore_ascii_case(&other.to_string()),
        };
        self.columns.iter().zip(values).all(fits)
            && values[self.columns.len()..].iter().all(|value| *value == Value::Null)
    }

    fn insert(&self, into: &Connection, Record { rowid, values }: Record) -> Result<usize> {
        let own = self.columns.iter().zip(values).filter(|(column, _)| !column.is_rowid);
        let all = own
            .map(|(column, value)| (&column.name[..], value))
            .chain(self.has_rowids.then_some(("rowid", rowid)));
        let (names, values): (Vec<&str>, Vec<Value>) = all.unzip();
        let query = format!(
            "INSERT OR IGNORE INTO {} ({}) VALUES ({})",
            self.name,
            names.join(", "),
            vec!["?"; names.len()].join(", ")
        );
        into.prepare_cached(&query)?.execute(params_from_iter(values))
    }
}

/// A database file as bytes. Pages count from 1.
struct Pages(File);

impl Pages {
    fn open(path: &Path) -> io::Result<Self> {
        File::options().read(true).write(true).open(path).map(Self)
    }

    fn page(&mut self, number: u32) -> io::Result<Vec<u8>> {
        let mut page = vec![0; PAGE_BYTES];
        self.0.seek(SeekFrom::Start(u64::from(number - 1) * PAGE_BYTES as u64))?;
        self.0.read_exact(&mut page).map(|()| page)
    }

    fn replace_first(&mut self, page: &[u8]) -> io::Result<()> {
        self.0.rewind()?;
        self.0.write_all(page)
    }

    /// Lists the pages that hold rows, each with its kind.
    fn in_use(&mut self) -> io::Result<Vec<(u32, u8)>> {
        let (count, free) = ((self.0.metadata()?.len() / PAGE_BYTES as u64) as u32, self.free());
        let mut pages = Vec::new();
        for number in (2..=count).filter(|number| !free.contains(number)) {
            let kind = self.page(number)?[0];
            pages.extend((kind == TABLE_LEAF || INDEX_PAGES.contains(&kind)).then_some((number, kind)));
        }
        Ok(pages)
    }

    /// Lists the free pages, which still hold deleted rows. Each page of the free list has the number of the
    /// next, a count, and that many page numbers.
    fn free(&mut self) -> HashSet<u32> {
        let words = |bytes: &[u8]| {
            bytes.as_chunks().0.iter().map(|&word| u32::from_be_bytes(word)).collect::<Vec<_>>()
        };
        let header = self.page(1).ok().filter(|page| page.starts_with(MAGIC));
        let (mut free, mut next) = (HashSet::new(), header.map_or(0, |page| words(&page[FREE_LIST_AT..])[0]));
        while next > 0
            && free.insert(next)
            && let Ok(page) = self.page(next)
        {
            let list = words(&page);
            let Some(named) = list[2..].get(..list[1] as usize) else { break };
            free.extend(named);
            next = list[0];
        }
        free
    }
}
