//! `postcard make PHOTO CODE OUT [GREETING]` writes a postcard.
//! `postcard open IN OUT` prints its code and its greeting, a line each, and writes the mended picture to OUT.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::process::ExitCode;

use games::Code;
use photo::{Frame, Picture};
use postcard::Message;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn import(path: &OsStr) -> Outcome<Picture> {
    Ok(photo::import(File::open(path).map_err(photo::Error::from)?, &|_| true)?)
}

fn make(photo: &OsStr, code: &OsStr, output: &OsStr, greeting: &OsStr) -> Outcome {
    let code = code.to_string_lossy().parse::<Code>()?.seeded(&mut rand::rng());
    let message = Message { code, result: None, greeting: greeting.to_string_lossy().into() };
    let picture = import(photo)?;
    Ok(fs::write(output, postcard::make(&picture, Frame::whole(picture.size()), &message, None)?)?)
}

fn open(input: &OsStr, output: &OsStr) -> Outcome {
    let opened = postcard::open(&import(input)?)?.ok_or("this picture is not a postcard")?;
    fs::write(output, opened.picture.to_jpeg())?;
    println!("{}\n{}", opened.message.code, opened.message.greeting);
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [verb, photo, code, output] if verb == "make" => make(photo, code, output, OsStr::new("")),
        [verb, photo, code, output, greeting] if verb == "make" => make(photo, code, output, greeting),
        [verb, input, output] if verb == "open" => open(input, output),
        _ => Err("usage: postcard make PHOTO CODE OUT [GREETING] | postcard open IN OUT".into()),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
