//! Keeps the page's types in step with the Rust ones. `UPDATE_TYPES=1 cargo test` rewrites the files.

use std::any::type_name;
use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use parfour_lib::Signatures;
use ts_rs::{Config, TS, TypeVisitor};

fn config() -> Config {
    Config::new().with_large_int("number")
}

/// Names the file that declares a type. A game's own types go in that game's folder.
fn file_of<T: ?Sized>() -> String {
    let path = match type_name::<T>().split_once("::") {
        Some(("games" | "coach", path)) => path,
        Some(("cardboard", _)) => play::Kind::Jigsaw.name(),
        _ => return "app/types.d.ts".into(),
    };
    match play::Kind::ALL.iter().find(|game| path.starts_with(game.name())) {
        Some(game) => format!("games/{}/types.d.ts", game.name()),
        None => "games/types.d.ts".into(),
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap().to_owned();
    words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
}

#[derive(Default)]
struct Page {
    /// The declarations are keyed by file, and then by name.
    declarations: BTreeMap<String, BTreeMap<String, String>>,
    arguments: Vec<String>,
    commands: String,
}

impl TypeVisitor for Page {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let file = self.declarations.entry(file_of::<T>()).or_default();
        if T::output_path().is_none() || file.insert(T::ident(&config()), T::decl(&config())).is_none() {
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

impl Signatures for Page {
    fn argument<T: TS + 'static>(&mut self, name: &str) {
        self.visit::<T>();
        let optional = if T::IS_OPTION { "?" } else { "" };
        self.arguments.push(format!("{}{optional}: {}", camel_case(name), T::name(&config())));
    }

    fn progress<Detail: TS + 'static>(&mut self) {
        self.visit::<play::Progress>();
        self.visit::<Detail>();
        let detail = Option::<Detail>::name(&config()).replace("null | null", "null");
        self.arguments.push(format!("progress?: Channel<Progress & {{ detail: {detail} }}>"));
    }

    fn command<Reply: TS + 'static>(&mut self, name: &str) {
        self.visit::<Reply>();
        let arguments = match std::mem::take(&mut self.arguments).join(", ") {
            none if none.is_empty() => "Record<string, never>".into(),
            list => format!("{{ {list} }}"),
        };
        self.commands += &format!("  {name}: [{arguments}, {}],\n", Reply::name(&config()));
    }
}

#[test]
fn the_page_types_are_current() {
    let mut page = Page::default();
    parfour_lib::describe_commands(&mut page);
    page.visit::<play::AppError>();
    page.visit::<games::Error>();
    page.visit::<photo::Error>();
    page.visit::<postcard::Error>();
    let commands =
        format!("/** Each one's arguments and reply. */\ntype Commands = {{\n{}}};", page.commands);
    page.declarations.insert("app/commands.d.ts".into(), [(String::new(), commands)].into());

    for (file, declarations) in page.declarations {
        let mut text = String::from(
            "// Generated from the Rust types by `UPDATE_TYPES=1 cargo test`.\n\ndeclare namespace Rust {",
        );
        for declaration in declarations.values() {
            text.push('\n');
            declaration.lines().for_each(|line| text.extend([line.trim_end(), "\n"]));
        }
        text += "}\n";
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui").join(&file);
        if env::var_os("UPDATE_TYPES").is_some() {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(&path, &text).unwrap();
        }
        assert_eq!(fs::read_to_string(path).unwrap(), text, "{file}: run `UPDATE_TYPES=1 cargo test`");
    }
}
