//! The site's HTML home page, made of the app's own games, messages and colours.
//!
//! It holds every language, and its style shows one, so the right text is there at the first paint.

use crate::{
    games,
    i18n::{self, Language},
    play::Game,
    settings::Accent,
};
use serde::Deserialize;
use std::collections::BTreeMap;

const TEMPLATE: &str = include_str!("../web/index.html");

/// `%RELEASE%` and `%BYTES%` are left for `scripts/web` to fill in.
pub fn html() -> String {
    let (mut parts, mut page) = (TEMPLATE.split("{{"), String::new());
    page.extend(parts.next());
    for (name, rest) in parts.filter_map(|part| part.split_once("}}")) {
        page += &match name {
            "style" => style(),
            "script" => include_str!("../web/first-paint.js").into(),
            "languages" => Language::all().map(Language::tag).collect::<Vec<_>>().join(" "),
            "cards" => games::ALL.iter().map(|game| card(game)).collect(),
            "dailies" => games::ALL.dailies().map(daily).collect(),
            message => words(message),
        };
        page += rest;
    }
    page
}

fn words(message: &str) -> String {
    let span = |language: Language| {
        i18n::set_language(Some(language));
        format!("<span lang={}>{}</span>", language.tag(), tr!(message).replace('&', "&amp;").replace('<', "&lt;"))
    };
    Language::all().map(span).collect()
}

fn card(Game { id, .. }: &Game) -> String {
    let [name, about, play, menu] = [&format!("{id}-name"), &format!("{id}-about"), "play", "menu"].map(words);
    format!(
        r##"<li class="card" data-game="{id}">
<a class="picture" href="#/{id}" tabindex="-1" aria-hidden="true"><img src="%RELEASE%/{id}.svg" alt=""></a>
<h2 id="{id}-name">{name}</h2><p>{about}</p>
<div class="keys"><a class="key primary" href="#/{id}" id="{id}-play" aria-labelledby="{id}-play {id}-name">{play}</a>
<a class="key menu" href="#/{id}/menu" id="{id}-menu" aria-labelledby="{id}-name {id}-menu"><i class="spoken">{menu}</i></a></div></li>
"##
    )
}

fn daily(Game { id, .. }: &Game) -> String {
    let name = words(&format!("{id}-name"));
    format!(r##"<a class="key" href="#/{id}/daily"><img class="picture" src="%RELEASE%/{id}.svg" alt="">{name}</a>"##)
}

/// The parts of `themes.ron` that the page uses.
#[derive(Deserialize)]
struct Themes {
    light: Scheme,
    dark: Scheme,
    light_contrast: Scheme,
    dark_contrast: Scheme,
    accents: BTreeMap<Accent, [[String; 2]; 2]>,
}

#[derive(Deserialize)]
struct Scheme {
    background: String,
    surface: String,
    raised: String,
    line: String,
    text: String,
    soft: String,
}

fn style() -> String {
    let Themes { light, dark, light_contrast, dark_contrast, accents } =
        ron::from_str(include_str!("../assets/config/themes.ron")).expect("the themes are valid");
    let variables = |scheme: &Scheme, side: usize| {
        let Scheme { background, surface, raised, line, text, soft } = scheme;
        let accents = accents
            .iter()
            .map(|(name, sides)| format!("--{name:?}:{};--{name:?}-tile:{};", sides[side][0], sides[side][1]));
        format!(
            "--background:{background};--surface:{surface};--raised:{raised};--line:{line};--text:{text};--soft:{soft};{}",
            accents.collect::<String>()
        )
    };
    let shown = Language::all().map(|language| format!("[lang={0}] span[lang={0}]", language.tag()));
    let schemes = [
        format!(":root{{{}}}", variables(&light, 0)),
        format!(":root.dark{{color-scheme:dark;{}}}", variables(&dark, 1)),
        format!(":root.contrast{{{}}}", variables(&light_contrast, 0)),
        format!(":root.dark.contrast{{{}}}", variables(&dark_contrast, 1)),
    ];
    format!(
        "{}\nspan[lang]{{display:none}}\n{}{{display:inline}}",
        schemes.join("\n"),
        shown.collect::<Vec<_>>().join(",")
    )
}

#[test]
fn the_page_is_small_and_has_every_game_in_every_language() {
    let page = html();
    assert!(page.len() < 30_000 && !page.contains("{{"), "{} bytes", page.len());
    for language in Language::all() {
        i18n::set_language(Some(language));
        for game in games::ALL {
            assert!(page.contains(&format!(">{}<", game.name())) && page.contains(&format!("href=\"#/{}\"", game.id)));
        }
    }
}
