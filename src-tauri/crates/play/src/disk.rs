//! Making changes to folders outlast a power cut.

use std::path::Path;
use std::{fs, io};

/// Waits until the disk has the folder's list of files. Windows cannot open a folder, and journals its lists anyway.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    if cfg!(windows) { Ok(()) } else { fs::File::open(folder)?.sync_all() }
}

/// Makes a folder and its missing parents, and waits until the disk has them.
pub(crate) fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let parent = folder.parent().filter(|parent| !parent.as_os_str().is_empty());
    parent.map_or(Ok(()), make_folder)?;
    fs::create_dir_all(folder)?;
    sync_folder(parent.unwrap_or(Path::new(".")))
}
