use std::io::{BufWriter, Seek, Write};

use serde::Serialize;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::{
    DECK_FORMAT, FORMAT, Gift, MANIFEST, MAX_FILE, MAX_ITEM, MAX_LIST, MEGABYTE, Manifest, detail_entry,
    picture_entry,
};
use crate::error::{AppError, Result};
use crate::storage::{PhotoRow, SettingRow};

pub(crate) struct Writer<F: Write + Seek> {
    zip: ZipWriter<BufWriter<F>>,
    photos: Vec<PhotoRow>,
    list_bytes: u64,
}

fn check_size(bytes: u64, limit: u64) -> Result<()> {
    if bytes > limit { Err(AppError::ExportTooLarge { max: limit / MEGABYTE }.into()) } else { Ok(()) }
}

impl<F: Write + Seek> Writer<F> {
    /// Fails at once if the pictures alone exceed the limit for the file.
    pub fn new(file: F, picture_bytes: u64) -> Result<Self> {
        check_size(picture_bytes, MAX_FILE)?;
        Ok(Self { zip: ZipWriter::new(BufWriter::new(file)), photos: Vec::new(), list_bytes: 0 })
    }

    pub fn add_photo(&mut self, photo: PhotoRow, stored: &[u8]) -> Result<()> {
        self.start(&picture_entry(&photo.id), CompressionMethod::Stored)?;
        self.photos.push(photo);
        self.item(stored)
    }

    pub fn add_detail(&mut self, id: &str, detail: &[u8]) -> Result<()> {
        self.start(&detail_entry(id), CompressionMethod::Stored)?;
        self.item(detail)
    }

    pub fn start_list(&mut self, name: &str) -> Result<()> {
        self.list_bytes = 0;
        self.start(name, CompressionMethod::Deflated)
    }

    pub fn add_line(&mut self, item: &impl Serialize) -> Result<()> {
        let line = serde_json::to_string(item).map_err(AppError::writing)? + "\n";
        self.list_bytes += line.len() as u64;
        check_size(self.list_bytes, MAX_LIST)?;
        self.item(line.as_bytes())
    }

    pub fn finish_export(self, settings: impl Iterator<Item = SettingRow>) -> Result<()> {
        let mut manifest = Manifest::default();
        for SettingRow { name, value, changed_at } in settings {
            manifest.settings_changed_at.insert(name.clone(), changed_at);
            manifest.settings.insert(name, value);
        }
        self.finish(manifest)
    }

    pub fn finish_deck(self) -> Result<()> {
        self.finish(Manifest { is_deck: true, ..Manifest::default() })
    }

    pub fn finish_gift(self, gift: Gift) -> Result<()> {
        self.finish(Manifest { gift: Some(gift), ..Manifest::default() })
    }

    fn finish(mut self, manifest: Manifest) -> Result<()> {
        let format = if manifest.is_deck { DECK_FORMAT } else { FORMAT };
        let manifest = Manifest { format, photos: std::mem::take(&mut self.photos), ..manifest };
        self.start(MANIFEST, CompressionMethod::Deflated)?;
        self.item(&serde_json::to_vec_pretty(&manifest).map_err(AppError::writing)?)?;
        let mut file = self.zip.finish().map_err(AppError::writing)?;
        check_size(file.stream_position().map_err(AppError::writing)?, MAX_FILE)?;
        Ok(file.flush().map_err(AppError::writing)?)
    }

    fn start(&mut self, name: &str, method: CompressionMethod) -> Result<()> {
        Ok(self
            .zip
            .start_file(name, SimpleFileOptions::default().compression_method(method))
            .map_err(AppError::writing)?)
    }

    fn item(&mut self, bytes: &[u8]) -> Result<()> {
        check_size(bytes.len() as u64, MAX_ITEM)?;
        Ok(self.zip.write_all(bytes).map_err(AppError::writing)?)
    }
}
