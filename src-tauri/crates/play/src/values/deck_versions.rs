//! Telling the versions of a deck apart, on any number of devices.
//!
//! Versions of one deck share an origin, and their edits say which is newer. Neither depends on the deck's words.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{OwnDeck, new_text_id};

/// The edits that led to a version. An unbroken run of edits on one device has one name, and a count.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Edits(BTreeMap<String, u32>);

/// Holds the latest count of each run of edits that was begun since the launch. Only these runs may be extended.
#[derive(Debug, Default)]
pub(crate) struct OpenRuns(HashMap<String, u32>);

/// A deck as the database and an export hold it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "AnyFormat", rename_all = "camelCase")]
pub(crate) struct KeptDeck {
    #[serde(flatten)]
    pub deck: OwnDeck,
    /// A deck and the copies that were sent of it share a family, though each has an origin of its own.
    pub family: String,
    pub edits: Edits,
    pub added_at: i64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AnyFormat {
    #[serde(flatten)]
    deck: OwnDeck,
    family: Option<String>,
    edits: Option<Edits>,
    /// In place of its edits, database format 2 and export format 1 listed a digest of each earlier version.
    #[serde(default)]
    earlier: Vec<String>,
    #[serde(default)]
    added_at: i64,
}

impl From<AnyFormat> for KeptDeck {
    fn from(AnyFormat { deck, family, edits, earlier, added_at }: AnyFormat) -> Self {
        let edits = edits.unwrap_or_else(|| {
            let mut edits = Edits::default();
            for version in earlier.into_iter().chain([deck.digest()]) {
                edits.add(version);
            }
            edits
        });
        Self { family: family.unwrap_or_else(|| origin_of(&deck.id).into()), deck, edits, added_at }
    }
}

/// Versions of one deck that were edited apart have ids that differ only after a full stop.
pub(crate) fn origin_of(id: &str) -> &str {
    id.split('.').next().unwrap_or(id)
}

impl Edits {
    fn includes(&self, other: &Self) -> bool {
        other.0.iter().all(|(run, count)| self.0.get(run).is_some_and(|own| own >= count))
    }

    fn add(&mut self, run: String) -> u32 {
        let count = self.0.entry(run).or_default();
        *count = count.saturating_add(1);
        *count
    }
}

impl KeptDeck {
    pub fn new(deck: OwnDeck, added_at: i64) -> Self {
        Self { family: origin_of(&deck.id).into(), deck, edits: Edits::default(), added_at }
    }

    pub fn origin(&self) -> &str {
        origin_of(&self.deck.id)
    }

    /// Records an edit. Changing a deck back to an earlier state counts as a further edit.
    pub fn edited_to(mut self, deck: OwnDeck, runs: &mut OpenRuns) -> Self {
        if self.deck != deck {
            let open = self.edits.0.iter().find(|&(run, count)| runs.0.get(run) == Some(count));
            let run = open.map_or_else(new_text_id, |(run, _)| run.clone());
            runs.0.insert(run.clone(), self.edits.add(run));
        }
        Self { deck, ..self }
    }

    /// Takes out the pairs that show removed photos. Two devices that remove the same photo make the same edit.
    pub fn without_photos(mut self, is_removed: impl Fn(&str) -> bool) -> Self {
        let mut removed: Vec<String> =
            self.deck.photos().filter(|id| is_removed(id)).map(Into::into).collect();
        removed.sort_unstable();
        removed.dedup();
        for photo in removed {
            self.edits.add(format!("{:.12x}", Sha256::digest(photo)));
        }
        self.deck.drop_pairs_showing(is_removed);
        self
    }
}

/// Holds this device's versions by origin, so that an incoming deck is compared only with versions of itself.
#[derive(Debug, Clone, Default)]
pub(crate) struct Versions(HashMap<String, Vec<Version>>);

#[derive(Debug, Clone)]
struct Version {
    id: String,
    edits: Edits,
    digest: String,
}

/// Says how an incoming deck relates to the versions on this device.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// One of them is the same, or was edited from it.
    Known,
    /// It was edited from those with these ids.
    Follows(Vec<String>),
    /// It is another deck, or was edited apart from all of them.
    Separate,
}

impl Versions {
    pub fn of(decks: &[KeptDeck]) -> Self {
        let mut versions = Self::default();
        decks.iter().for_each(|kept| versions.add(kept));
        versions
    }

    pub fn has_origin(&self, origin: &str) -> bool {
        self.0.contains_key(origin)
    }

    pub fn relation(&self, theirs: &KeptDeck) -> Relation {
        let ours = self.0.get(theirs.origin()).map_or(&[][..], Vec::as_slice);
        let digest = theirs.deck.digest();
        // A file that was changed by hand has the same edits and other words, and must replace nothing.
        let is_known = |own: &Version| match own.edits == theirs.edits {
            true => own.digest == digest,
            false => own.edits.includes(&theirs.edits),
        };
        if ours.iter().any(is_known) {
            return Relation::Known;
        }
        let older = ours.iter().filter(|own| own.edits != theirs.edits && theirs.edits.includes(&own.edits));
        let older: Vec<String> = older.map(|own| own.id.clone()).collect();
        if older.is_empty() { Relation::Separate } else { Relation::Follows(older) }
    }

    /// Gives a deck its id here, and returns the ids of the versions that it replaces. None if it is known.
    pub fn admit(&mut self, theirs: &mut KeptDeck) -> Option<Vec<String>> {
        let replaced = match self.relation(theirs) {
            Relation::Known => return None,
            Relation::Follows(older) => older,
            Relation::Separate => Vec::new(),
        };
        let ours = self.0.entry(theirs.origin().into()).or_default();
        ours.retain(|own| !replaced.contains(&own.id));
        if let Some(first) = replaced.first() {
            theirs.deck.id.clone_from(first);
        } else if ours.iter().any(|own| own.id == theirs.deck.id) {
            theirs.deck.id = format!("{}.{}", theirs.origin(), new_text_id());
        }
        self.add(theirs);
        Some(replaced)
    }

    fn add(&mut self, kept: &KeptDeck) {
        let version =
            Version { id: kept.deck.id.clone(), edits: kept.edits.clone(), digest: kept.deck.digest() };
        self.0.entry(kept.origin().into()).or_default().push(version);
    }
}
