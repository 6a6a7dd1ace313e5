//! Every reason why a command can fail.

use serde::Serialize;
use serde::ser::{Error as _, SerializeMap};
use serde_json::json;
use ts_rs::TS;

pub type Result<T> = std::result::Result<T, Error>;

/// Any refusal. The page receives it as `{code, params}` and words it in the player's language.
#[derive(Debug, Clone, PartialEq, thiserror::Error, TS)]
#[ts(rename = "Failure", type = "{ code: string, params: Record<string, string | number> }")]
pub enum Error {
    #[error(transparent)]
    Rule(#[from] games::Error),
    #[error(transparent)]
    Photo(#[from] photo::Error),
    #[error(transparent)]
    Postcard(#[from] postcard::Error),
    #[error(transparent)]
    App(#[from] AppError),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
pub enum AppError {
    #[error("a slot's name has 1 to {max} characters")]
    BadSlot { max: usize },
    #[error("the game is already won")]
    AlreadyWon,
    #[error("this game has no undo")]
    NoUndo,
    #[error("there is no earlier game to bring back")]
    NoEarlierGame,
    #[error("it is the computer's turn")]
    ComputersTurn,
    #[error("the position changed before the coach had answered")]
    PositionGone,
    #[error("this game does not offer that")]
    NotInThisGame,
    #[error("there is no such finished game")]
    NoSuchReplay,
    #[error("there is no round for that date yet")]
    NoSuchRound,
    #[error("the file is not a Par Four archive")]
    NotAnArchive,
    #[error("the archive is damaged")]
    ArchiveDamaged,
    #[error("the archive, or a part of it, is larger than {max} MB")]
    ArchiveTooLarge { max: u64 },
    #[error("the export, or a part of it, would be larger than {max} MB")]
    ExportTooLarge { max: u64 },
    #[error("{games} games and {photos} photos are damaged, and were left out of the export")]
    LeftOutOfExport { games: usize, photos: usize },
    #[error("only a part of the archive was imported: {reason}")]
    ImportCutShort { reason: String },
    /// The page never sees this, since a job's reply says that it was cancelled.
    #[error("the job was cancelled")]
    Cancelled,
    #[error("the saves cannot be opened, so nothing was done")]
    SavesClosed,
    #[error("nothing was erased: {reason}")]
    NotErased { reason: String },
    #[error("the games were erased, but not every file: {reason}")]
    PartlyErased { reason: String },
    #[error("the archive comes from a newer release")]
    ArchiveTooNew,
    #[error("the file could not be written: {reason}")]
    WritingFailed { reason: String },
    #[error("there is no picture called “{name}”")]
    UnknownPicture { name: String },
    #[error("the picture's file is missing or damaged")]
    PictureMissing,
    #[error("the clipboard holds no picture")]
    NothingToPaste,
    #[error("that is not a setting, or not one of its values")]
    BadSetting,
    #[error("saving failed: {reason}")]
    SavingFailed { reason: String },
    #[error("the saves could not be read just now: {reason}")]
    ReadingFailed { reason: String },
    #[error("the saves were damaged; what could be read was carried over, and the file is kept as {name}")]
    SavesSetAside { name: String },
    /// The database was rebuilt. The damaged file is not kept, because it held something that had been removed.
    #[error("the saves were damaged; what could be read was carried over")]
    SavesMended,
    #[error("the saves come from a newer release")]
    SavesTooNew,
    #[error("the file with the saves is gone")]
    SavesMissing,
    #[error("a word has at most {max} characters")]
    WordTooLong { max: usize },
    #[error("a deck has at most {max} pairs")]
    TooManyPairs { max: usize },
    #[error("a list has at most {max} kB")]
    ListTooLong { max: usize },
    #[error("the list is not Unicode text")]
    ListNotText,
    #[error("the deck has a face that is empty or unknown")]
    BadDeck,
    #[error("the deck is gone, or has too few pairs")]
    DeckTooSmall,
    #[error("the photo has been removed from the album")]
    PhotoRemoved,
    #[error("the frame is too narrow for so many tiles")]
    FrameTooNarrow,
    #[error("the picture is too small for so many pieces")]
    PiecesTooSmall,
    #[error("the table has no room for all those pieces")]
    TableFull,
    #[error("it holds no photos")]
    NoPhotos,
    #[error("it holds more than {max} photos")]
    TooManyPhotos { max: usize },
    #[error("it holds more than {max} files")]
    TooManyFiles { max: usize },
    #[error("the ZIP file is locked with a password")]
    ZipLocked,
    #[error("the ZIP file is packed in a way that cannot be opened")]
    ZipUnsupported,
    #[error("a collection needs a name")]
    NameMissing,
    #[error("there is already a collection called “{name}”")]
    NameTaken { name: String },
    #[error("the collection has been removed")]
    CollectionRemoved,
    #[error("that removal can no longer be undone")]
    UndoLapsed,
    #[error("what was removed is not yet wiped from the disk: {reason}")]
    NotWiped { reason: String },
    /// The files of these photos are missing, as they are after a phone is restored from a backup.
    #[error("{count} photos are not on this device")]
    PhotosAbsent { count: usize },
    /// A notice that earlier trouble has passed.
    #[error("the saves are open again")]
    SavesBack,
    #[error("a saved game could not be read and was set aside")]
    GameSetAside,
    #[error("something went wrong: {reason}")]
    Unexpected { reason: String },
}

impl AppError {
    pub fn writing(cause: impl std::fmt::Display) -> Self {
        log::error!("writing a file failed: {cause}");
        Self::WritingFailed { reason: cause.to_string() }
    }

    pub(crate) fn reading(cause: impl std::fmt::Display) -> Self {
        log::error!("reading the saves failed: {cause}");
        Self::ReadingFailed { reason: cause.to_string() }
    }

    pub(crate) fn saving(cause: impl std::fmt::Display) -> Self {
        log::error!("saving failed: {cause}");
        Self::SavingFailed { reason: cause.to_string() }
    }
}

impl Error {
    pub fn unreadable(cause: std::io::Error) -> Self {
        photo::Error::from(cause).into()
    }
}

impl From<rusqlite::Error> for Error {
    fn from(cause: rusqlite::Error) -> Self {
        AppError::saving(cause).into()
    }
}

impl Serialize for Error {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let tagged = match self {
            Self::Rule(error) => serde_json::to_value(error),
            Self::Photo(error) => serde_json::to_value(error),
            Self::Postcard(error) => serde_json::to_value(error),
            Self::App(error) => serde_json::to_value(error),
        }
        .map_err(S::Error::custom)?;
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("code", &tagged["code"])?;
        map.serialize_entry("params", tagged.get("params").unwrap_or(&json!({})))?;
        map.end()
    }
}
