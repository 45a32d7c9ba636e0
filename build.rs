//! Turns `assets/` into Rust tables, so that the program carries all that it needs.

#[cfg(feature = "gui")]
#[path = "build/art.rs"]
mod art;
#[cfg(feature = "gui")]
#[path = "build/font.rs"]
mod font;

use std::{
    env,
    error::Error,
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The messages that are read in other languages than the player's. Each must be one line.
const IN_EVERY_LANGUAGE: [&str; 5] =
    ["language-name", "pgn-months", "review-inaccuracy-was", "review-mistake-was", "review-blunder-was"];

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("games.rs"), games()?)?;
    let is_wasm = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let is_page = is_wasm && cfg!(feature = "gui");
    fs::write(out.join("locales.rs"), locales(is_page)?)?;
    fs::write(out.join("words.rs"), lists("assets/words")?)?;
    fs::write(out.join("clues.rs"), lists("assets/clues")?)?;
    #[cfg(feature = "gui")]
    fs::write(out.join("art.rs"), art::table()?)?;
    #[cfg(feature = "gui")]
    fs::write(
        out.join("inter.ttf"),
        font::subset(&(locales(false)? + &lists("assets/words")? + &lists("assets/clues")?))?,
    )?;
    if is_wasm {
        // The chess search recurses, with a list of moves in each call.
        println!("cargo::rustc-link-arg=-zstack-size={}", 8 << 20);
    }
    if is_page {
        // For scripts/wasm/trim.py.
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
    Ok(())
}

/// Each `pub mod` of `src/games/mod.rs` is a game. Defines `ALL`, and `plugin` for their views.
fn games() -> Result<String> {
    println!("cargo::rerun-if-changed=src/games/mod.rs");
    let (mut games, mut plugins) = (String::new(), String::new());
    for line in fs::read_to_string("src/games/mod.rs")?.lines() {
        if let Some(name) = line.strip_prefix("pub mod ").and_then(|rest| rest.strip_suffix(';')) {
            write!(games, "&{name}::GAME,")?;
            write!(plugins, "app.add_plugins({name}::view::plugin);")?;
        }
    }
    let mut code = format!("pub static ALL: crate::play::Games = crate::play::Games(&[{games}]);\n");
    if cfg!(feature = "gui") {
        writeln!(code, "pub fn plugin(app: &mut bevy::app::App) {{ {plugins} }}")?;
    }
    Ok(code)
}

/// Each folder of `assets/locales` is a language; its files are joined into one text. The page fetches the messages
/// of a language other than English, and is built with only those that are needed in every language.
fn locales(is_page: bool) -> Result<String> {
    println!("cargo::rerun-if-changed=assets/locales");
    let mut table = String::from("&[");
    for folder in entries(Path::new("assets/locales"))? {
        let mut messages = String::new();
        for file in entries(&folder)? {
            writeln!(messages, "{}", fs::read_to_string(file)?)?;
        }
        if is_page && stem(&folder) != "en" {
            let is_needed = |line: &&str| line.split_once(" = ").is_some_and(|(id, _)| IN_EVERY_LANGUAGE.contains(&id));
            messages = messages.split_inclusive('\n').filter(is_needed).collect();
        }
        write!(table, "({:?}, {messages:?}),", stem(&folder))?;
    }
    Ok(table + "]")
}

/// Each file of the folder is a language's list.
fn lists(folder: &str) -> Result<String> {
    println!("cargo::rerun-if-changed={folder}");
    let mut table = String::from("&[");
    for file in entries(Path::new(folder))? {
        write!(table, "({:?}, {:?}),", stem(&file), fs::read_to_string(&file)?)?;
    }
    Ok(table + "]")
}

/// What a folder holds, in order, less the hidden files that editors and file managers leave.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
