use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use zip::ZipArchive;

use super::{FORMAT, MANIFEST, MAX_FILE, MAX_ITEM, MAX_LIST, MEGABYTE, Manifest, picture_entry};
use crate::{Error, HostError, Result};

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Error {
    log::warn!("an archive was refused: {cause}");
    HostError::ArchiveDamaged.into()
}

fn check_size(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit { Err(HostError::ArchiveTooLarge { max: limit / MEGABYTE }.into()) } else { Ok(()) }
}

pub(crate) struct Reader<F> {
    zip: ZipArchive<BufReader<F>>,
    /// Each entry's number, by the name that the writer gave it.
    entries: HashMap<String, usize>,
}

impl<F: Read + Seek> Reader<F> {
    pub fn open(mut file: F) -> Result<Self> {
        check_size(file.seek(SeekFrom::End(0)).map_err(damaged)?, MAX_FILE)?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        // Unpacking an archive and packing it again puts everything in a folder, on Windows with backslashes.
        let names =
            || zip.file_names().zip(0..).filter_map(|(name, at)| Some((name.ok()?.replace('\\', "/"), at)));
        let folder = names().filter_map(|(name, _)| Some(name.strip_suffix(MANIFEST)?.to_owned()));
        let folder = folder.min_by_key(String::len).ok_or(HostError::NotAnArchive)?;
        let entries =
            names().filter_map(|(name, at)| Some((name.strip_prefix(&folder)?.to_owned(), at))).collect();
        Ok(Self { zip, entries })
    }

    pub fn manifest(&mut self) -> Result<Manifest> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let manifest = self.item(MANIFEST)?;
        if serde_json::from_slice::<Version>(&manifest).map_err(damaged)?.format > FORMAT {
            return Err(HostError::ArchiveTooNew.into());
        }
        serde_json::from_slice(&manifest).map_err(damaged)
    }

    pub fn picture(&mut self, id: &str) -> Result<Vec<u8>> {
        self.item(&picture_entry(id))
    }

    pub fn has(&self, name: &str) -> bool {
        self.entries.contains_key(name)
    }

    pub fn bytes(&mut self, name: &str) -> Result<u64> {
        Ok(self.entry(name, MAX_LIST)?.get_ref().limit() - 1)
    }

    /// Each item of a list, with the bytes that it took. One is held at a time.
    pub fn lines<T: DeserializeOwned>(
        &mut self,
        name: &str,
    ) -> Result<impl Iterator<Item = Result<(T, u64)>>> {
        let (mut entry, mut line) = (self.entry(name, MAX_LIST)?, Vec::new());
        let mut next = move || {
            line.clear();
            let bytes =
                entry.by_ref().take(MAX_ITEM + 1).read_until(b'\n', &mut line).map_err(damaged)? as u64;
            check_size(bytes, MAX_ITEM)?;
            (bytes > 0).then(|| Ok((serde_json::from_slice(&line).map_err(damaged)?, bytes))).transpose()
        };
        Ok(std::iter::from_fn(move || next().transpose()))
    }

    /// Reads one byte past the declared size, so that the checksum is reached and a false size is not believed.
    fn entry(&mut self, name: &str, limit: u64) -> Result<BufReader<std::io::Take<impl Read>>> {
        let &number = self.entries.get(name).ok_or_else(|| damaged(format!("{name} is missing")))?;
        let entry = self.zip.by_index(number).map_err(damaged)?;
        let size = entry.size();
        check_size(size, limit)?;
        Ok(BufReader::new(entry.take(size + 1)))
    }

    fn item(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.entry(name, MAX_ITEM)?.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }
}
