//! Chooses the word of a new game.

use crate::{
    games::hangman::{
        Options,
        lexicon::{Dealt, Lexicon},
        options::Source,
        own_list,
        rules::Setup,
    },
    i18n,
    store::CachedStore,
};

/// The note in the store that holds the player's own list.
pub const OWN_LIST: &str = "hangman/own-list";

/// The tag of the words' language.
pub fn language(options: &Options) -> &'static str {
    options.language.unwrap_or_else(i18n::language).tag()
}

pub fn setup(options: &Options, store: &mut CachedStore) -> Setup {
    let lexicon = Lexicon::of(language(options));
    let own = store.note(OWN_LIST).to_owned();
    let mut deal = |list: &str, pool: Vec<&str>| {
        let key = format!("hangman/dealt/{list}");
        let mut dealt = Dealt::parse(store.note(&key));
        let word = dealt.deal(&pool, &mut crate::play::chance()).unwrap_or_default().to_owned();
        store.set_note(&key, dealt.note());
        word
    };
    let alphabet = lexicon.alphabet.clone();
    match options.source {
        Source::Friend => Setup::for_friend(alphabet),
        Source::Own if !own.is_empty() => {
            let alphabet = own_list::alphabet(own.lines(), &alphabet);
            Setup { word: deal("own", own.lines().collect()), alphabet, category: "own".into(), level: "own".into() }
        }
        _ => {
            let words = lexicon.words_at(options.level, options.category);
            let word = deal(lexicon.language, words.iter().map(|(word, _)| *word).collect());
            let category = words.into_iter().find(|(known, _)| *known == word).map(|(_, category)| category);
            Setup { word, alphabet, category: category.unwrap_or_default(), level: options.level.id().into() }
        }
    }
}
