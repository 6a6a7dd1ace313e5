//! Keeps the page's types in step with the Rust ones. `UPDATE_TYPES=1 cargo test` rewrites the file.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/types.d.ts");

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = &Config::new().with_large_int("number");
        if T::output_path().is_some() && self.0.insert(T::ident(config), T::decl(config)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_page_types_are_current() {
    let mut declarations = Declarations::default();
    declarations.visit::<play::Startup>();
    declarations.visit::<play::Overview>();
    declarations.visit::<play::EarlierGame>();
    declarations.visit::<play::Framing>();
    declarations.visit::<play::ImportProgress>();
    declarations.visit::<play::ImportReport>();
    declarations.visit::<play::Hint>();
    declarations.visit::<play::Written>();
    declarations.visit::<play::Replay>();
    declarations.visit::<play::Mark>();
    declarations.visit::<play::Records>();
    declarations.visit::<play::Round>();
    declarations.visit::<play::Level>();
    declarations.visit::<play::Merged>();
    declarations.visit::<play::HostError>();
    declarations.visit::<games::Error>();
    declarations.visit::<photo::Error>();

    let mut text = String::from("// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.\n");
    for declaration in declarations.0.values() {
        text.push('\n');
        format!("export {declaration}").lines().for_each(|line| text.extend([line.trim_end(), "\n"]));
    }
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(PATH, &text).unwrap();
    }
    assert_eq!(fs::read_to_string(PATH).unwrap(), text, "run `UPDATE_TYPES=1 cargo test`");
}
