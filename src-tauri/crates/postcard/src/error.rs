//! Lists the reasons why a postcard cannot be made or opened.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", content = "params", rename_all = "snake_case")]
#[ts(rename = "PostcardError")]
pub enum Error {
    #[error("part of this postcard is cut off: ask the sender for the whole picture")]
    PostcardCropped,
    #[error("this postcard cannot be read: ask the sender for the original, sent as a file")]
    PostcardUnreadable,
    #[error("this postcard needs a newer version of the app")]
    PostcardTooNew,
    #[error("a postcard takes a seeded Photo Swap of at most {} tiles a side", crate::MOST_A_SIDE)]
    NotForPostcard,
    #[error("a greeting has at most {max} characters")]
    GreetingTooLong { max: usize },
}
