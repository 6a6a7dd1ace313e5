//! Parses the options of a code.

use crate::Error;
use crate::text::excerpt;

/// This holds a code's `name=value` options. A game takes those it knows, and any left over are an error.
pub(crate) struct Options<'a>(Vec<(&'a str, Option<&'a str>)>);

impl<'a> Options<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        let mut options = Vec::new();
        for option in text.split(',').map(str::trim).filter(|option| !option.is_empty()) {
            let (name, value) = match option.split_once('=') {
                Some((name, value)) => (name.trim(), Some(value.trim())),
                None => (option, None),
            };
            if options.iter().any(|&(earlier, _)| earlier == name) {
                return Err(Error::OptionTwice { name: excerpt(name) });
            }
            options.push((name, value));
        }
        Ok(Self(options))
    }

    fn take(&mut self, name: &str) -> Option<Option<&'a str>> {
        let at = self.0.iter().position(|&(given, _)| given == name)?;
        Some(self.0.remove(at).1)
    }

    /// Takes an option that has one of `choices`. The first choice is the default.
    pub fn choice<T: Copy>(&mut self, name: &'static str, choices: &[(&str, T)]) -> Result<T, Error> {
        let Some(value) = self.take(name) else {
            return Ok(choices[0].1);
        };
        let chosen = choices.iter().find(|&&(text, _)| Some(text) == value);
        chosen.map(|&(_, choice)| choice).ok_or_else(|| Error::BadOption {
            name,
            choices: choices.iter().map(|&(text, _)| text).collect::<Vec<_>>().join(", "),
        })
    }

    pub fn flag(&mut self, name: &'static str) -> Result<bool, Error> {
        match self.take(name) {
            Some(Some(value)) => Err(Error::UnknownOption { name: excerpt(&format!("{name}={value}")) }),
            given => Ok(given.is_some()),
        }
    }

    /// Takes an option whose value is free text, which the caller must check.
    pub fn name(&mut self, name: &str) -> Option<String> {
        self.take(name).map(|value| excerpt(value.unwrap_or_default()))
    }

    pub fn finish(self) -> Result<(), Error> {
        match self.0.first() {
            Some((name, _)) => Err(Error::UnknownOption { name: excerpt(name) }),
            None => Ok(()),
        }
    }
}
