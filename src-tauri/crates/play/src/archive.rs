//! The ZIP file that carries everything to another device. Its names never become paths.

use std::io::{BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::attempt::Saved;
use crate::picture_files::PictureFiles;
use crate::store::PhotoRow;
use crate::{Error, HostError, Result, Seat};

const FORMAT: u32 = 1;
const MANIFEST: &str = "parfour.json";
const SAVES: &str = "saves.jsonl";
const WINS: &str = "wins.jsonl";

const MEGABYTE: u64 = 1_000_000;
const MAX_FILE: u64 = 4000 * MEGABYTE;
/// Unpacked. Some 200,000 ordinary games.
const MAX_GAMES: u64 = 250 * MEGABYTE;
/// For the manifest, one game or one picture.
const MAX_ITEM: u64 = 20 * MEGABYTE;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Manifest {
    format: u32,
    pub settings: Map<String, Value>,
    pub photos: Vec<PhotoRow>,
}

#[derive(Debug)]
pub(crate) struct Contents {
    pub manifest: Manifest,
    /// Each seat's current game comes after its earlier ones.
    pub saves: Vec<Saved>,
    pub wins: Vec<Saved>,
}

impl Manifest {
    pub fn new(settings: Map<String, Value>, photos: Vec<PhotoRow>) -> Self {
        Self { format: FORMAT, settings, photos }
    }
}

fn picture_entry(id: &str) -> String {
    format!("pictures/{id}.jpg")
}

/// A photo whose file has gone is left out.
pub(crate) fn write(
    file: impl Write + Seek,
    contents: Contents,
    files: &PictureFiles,
) -> std::io::Result<()> {
    let Contents { mut manifest, saves, wins } = contents;
    let mut zip = ZipWriter::new(BufWriter::new(file));
    let packed = SimpleFileOptions::default();
    for photo in std::mem::take(&mut manifest.photos) {
        let Ok(stored) = files.read_stored(&photo.id) else { continue };
        zip.start_file(picture_entry(&photo.id), packed.compression_method(CompressionMethod::Stored))?;
        zip.write_all(&stored)?;
        manifest.photos.push(photo);
    }
    for (name, games) in [(SAVES, saves), (WINS, wins)] {
        zip.start_file(name, packed)?;
        for game in games {
            zip.write_all((serde_json::to_string(&game)? + "\n").as_bytes())?;
        }
    }
    zip.start_file(MANIFEST, packed)?;
    zip.write_all(&serde_json::to_vec_pretty(&manifest)?)?;
    zip.finish()?.flush()
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    log::warn!("an archive was refused: {cause}");
    HostError::ArchiveDamaged.into()
}

fn check_size(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit { Err(HostError::ArchiveTooLarge { max: limit / MEGABYTE }.into()) } else { Ok(()) }
}

pub(crate) struct Reader<F> {
    zip: ZipArchive<BufReader<F>>,
    /// Unpacking an archive and packing it again puts everything in a folder.
    folder: String,
}

impl<F: Read + Seek> Reader<F> {
    pub fn open(mut file: F) -> Result<Self> {
        check_size(file.seek(SeekFrom::End(0)).map_err(damaged)?, MAX_FILE)?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(damaged)?;
        let folder = zip.file_names().filter_map(|name| Some(name.ok()?.strip_suffix(MANIFEST)?.to_owned()));
        let folder = folder.min_by_key(String::len).ok_or(HostError::NotAnArchive)?;
        Ok(Self { zip, folder })
    }

    /// Every game in it has been played through, and is legal.
    pub fn contents(&mut self) -> Result<Contents> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let manifest = self.item(MANIFEST)?;
        if serde_json::from_slice::<Version>(&manifest).map_err(damaged)?.format > FORMAT {
            return Err(HostError::ArchiveTooNew.into());
        }
        let manifest = serde_json::from_slice(&manifest).map_err(damaged)?;
        Ok(Contents { manifest, saves: self.games(SAVES)?, wins: self.games(WINS)? })
    }

    pub fn picture(&mut self, id: &str) -> Result<Vec<u8>> {
        self.item(&picture_entry(id))
    }

    /// Reads one byte past the declared size, so that the checksum is reached and a false size is not believed.
    fn entry(&mut self, name: &str, limit: u64) -> Result<impl BufRead> {
        let entry = self.zip.by_name(&format!("{}{name}", self.folder)).map_err(damaged)?;
        let size = entry.size();
        check_size(size, limit)?;
        Ok(BufReader::new(entry.take(size + 1)))
    }

    fn item(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.entry(name, MAX_ITEM)?.read_to_end(&mut bytes).map_err(damaged)?;
        Ok(bytes)
    }

    fn games(&mut self, name: &str) -> Result<Vec<Saved>> {
        let mut entry = self.entry(name, MAX_GAMES)?;
        let (mut games, mut line) = (Vec::new(), Vec::new());
        while entry.by_ref().take(MAX_ITEM + 1).read_until(b'\n', &mut line).map_err(damaged)? > 0 {
            check_size(line.len() as u64, MAX_ITEM)?;
            let saved = serde_json::from_slice(&line).map_err(damaged)?;
            Seat::restore(&saved).map_err(damaged)?;
            games.push(saved);
            line.clear();
        }
        Ok(games)
    }
}
