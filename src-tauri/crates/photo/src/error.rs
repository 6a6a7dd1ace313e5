//! Lists the reasons for refusing a file.

use serde::Serialize;
use ts_rs::TS;

/// This says why a file could not be imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
#[ts(rename = "PhotoError")]
pub enum Error {
    #[error("the file cannot be read: {reason}")]
    Unreadable { reason: String },
    #[error("the file is empty")]
    EmptyFile,
    #[error("the file is larger than {max} MB")]
    FileTooLarge { max: u32 },
    #[error("the file is a video, not a photo")]
    Video,
    #[error("the file is a camera RAW; export it as a JPEG first")]
    CameraRaw,
    #[error("{format} files cannot be opened; save it as a JPEG or PNG first")]
    UnsupportedFormat { format: String },
    #[error("this rare kind of {format} cannot be opened; save it as a JPEG or PNG first")]
    RareVariant { format: &'static str },
    #[error("the file is not a picture")]
    NotAPicture,
    #[error("the file is cut off; it may not have finished downloading")]
    CutOff,
    #[error("the picture is damaged")]
    Damaged,
    #[error("the picture is too small: {width}x{height} pixels, and each side needs {min}")]
    TooSmall { width: u32, height: u32, min: u32 },
    #[error("the picture is too long: {width}x{height} pixels, and the limit is {max} a side")]
    SideTooLong { width: u32, height: u32, max: u32 },
    #[error(
        "the picture is too large: {width}x{height} pixels, and the limit for its kind is {max} megapixels"
    )]
    TooManyPixels { width: u32, height: u32, max: u32 },
    #[error("the import was cancelled")]
    Cancelled,
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable { reason: error.kind().to_string() }
    }
}
