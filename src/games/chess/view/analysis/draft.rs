//! Keeps a draft of what is on the analysis board, and brings it back at the next start.

use super::{
    AnalysisBoard,
    editor::{Editor, Placement},
    loading::{self, Loading, Origin},
};
use crate::{
    app::{
        frame::{Draw, Pass, Step},
        nav::UnsavedWork,
        notices::Notices,
    },
    files::{Incoming, Place},
    games::chess::{
        ANALYSIS, GAME,
        document::{Changes, Document},
        pgn,
        tree::ROOT,
        view::extra,
    },
    play::{self, Person, Saved, Slot},
    store::CachedStore,
    text::{self, Guess},
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use shakmaty::Chess;

/// A file that cannot be opened again is copied into the store, up to this size. A browser has no room for more.
const MAX_COPY_BYTES: usize = 2 << 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kept>().add_systems(Startup, restore).add_systems(
        Pass,
        (reopen_file.in_set(Step::Prepare).run_if(extra::is_shown(ANALYSIS)), keep.in_set(Draw::Entities)),
    );
}

#[derive(Serialize, Deserialize)]
struct Draft {
    /// Only the games that were changed, or else the one on the board, however large their file is.
    pgn: String,
    is_unsaved: bool,
    editor: Option<Placement>,
    #[serde(default)]
    file: Option<File>,
}

/// The file that a draft's games belong to.
#[derive(Serialize, Deserialize)]
struct File {
    place: Option<Place>,
    /// The id of its copy in the store, if it has one.
    copy: Option<String>,
    /// Its encoding, which the player may have chosen.
    guess: Option<Guess>,
    changes: Changes,
}

/// What tells one state of the board from another: the document's revision, whether it is unsaved, and the editor.
type Version = (u64, bool, Option<Placement>);

#[derive(Resource, Default)]
struct Kept {
    /// The draft's id in the store.
    id: Option<String>,
    /// The [`Document::origin`] that the store has a copy of, and the copy's id unless it was too large.
    copy: Option<(u64, Option<String>)>,
    version: Option<Version>,
    /// Whether the board has changed since the start.
    is_touched: bool,
    /// The restored draft's file, which is read only once the board is shown.
    unread: Option<File>,
}

fn version(analysis: &AnalysisBoard) -> Version {
    (analysis.document.revision(), analysis.document.is_unsaved(), analysis.editor.as_ref().map(Editor::placement))
}

/// The analysis board belongs to the device, so its drafts are no player's.
fn save(id: &str, slot: Slot, record: String, store: &mut CachedStore) {
    let (id, slot, owner) = (id.into(), slot.key(&GAME), Person::default());
    store.save(Saved { id, slot, owner, players: Vec::new(), updated: play::now(), record });
}

impl Kept {
    fn draft(&mut self, analysis: &AnalysisBoard, store: &mut CachedStore) -> Option<Draft> {
        let (document, place) = (&analysis.document, &analysis.place);
        let (tree, is_unsaved) = (document.tree(), document.is_unsaved());
        let is_blank = tree.next(ROOT).is_none() && tree.position(ROOT) == Chess::new();
        let has_games = is_unsaved || place.is_none() && (!is_blank || document.pgn_file().entries.len() > 1);
        let editor = analysis.editor.as_ref().map(Editor::placement);
        if !has_games {
            return editor.is_some().then(|| Draft { pgn: String::new(), is_unsaved, editor, file: None });
        }
        let (changes, unsaved_text) = document.changes();
        let file = (place.is_some() || document.pgn_file().entries.len() > 1).then(|| File {
            place: place.clone(),
            copy: if place.is_some() && Place::CAN_REOPEN { None } else { self.copy(document, store) },
            guess: document.pgn_file().guess.clone(),
            changes,
        });
        Some(Draft { pgn: if is_unsaved { unsaved_text } else { pgn::write(tree) }, is_unsaved, editor, file })
    }

    /// Copies the document's file into the store, once, and returns the copy's id.
    fn copy(&mut self, document: &Document, store: &mut CachedStore) -> Option<String> {
        if self.copy.as_ref().is_none_or(|(origin, _)| *origin != document.origin()) {
            let (file, mut id) = (document.pgn_file(), None);
            if file.size() <= MAX_COPY_BYTES
                && let Ok(bytes) = file.bytes()
            {
                save(id.insert(play::fresh_id()), Slot::DraftFile, text::pack(&bytes), store);
            }
            self.copy = Some((document.origin(), id));
        }
        self.copy.as_ref()?.1.clone()
    }
}

fn restore(mut analysis: ResMut<AnalysisBoard>, mut kept: ResMut<Kept>, store: NonSend<CachedStore>) {
    if let Some(saved) = store.all_saves(&GAME, Slot::Draft).first()
        && let Ok(draft) = serde_json::from_str::<Draft>(&saved.record)
    {
        if let Ok((mut document, _)) = loading::load_at_once(draft.pgn.into_bytes()) {
            document.at = document.tree().end_of(ROOT);
            if draft.is_unsaved {
                document.mark_all_unsaved();
            }
            analysis.document = document;
            kept.unread = draft.file;
        }
        analysis.editor = draft.editor.as_ref().and_then(Editor::restore);
        kept.id = Some(saved.id.clone());
    }
    kept.version = Some(version(&analysis));
}

fn reopen_file(
    mut analysis: ResMut<AnalysisBoard>,
    mut kept: ResMut<Kept>,
    store: NonSend<CachedStore>,
    mut notices: Notices,
) {
    let Some(file) = kept.unread.take().filter(|_| !kept.is_touched && analysis.loading.is_none()) else { return };
    let copy = file.copy.and_then(|id| text::unpack(&store.find_save(&id)?.record, MAX_COPY_BYTES));
    let copy = copy.map(|bytes| Incoming { place: file.place.clone(), ..Incoming::text(bytes) });
    match copy.or_else(|| file.place.as_ref()?.reopen()) {
        Some(incoming) => analysis.loading = Some(Loading::file(incoming, Origin::Draft(file.changes), file.guess)),
        None => notices.warn(tr!("study-file-gone")),
    }
}

fn keep(
    analysis: Res<AnalysisBoard>,
    mut kept: ResMut<Kept>,
    mut unsaved: ResMut<UnsavedWork>,
    mut store: NonSendMut<CachedStore>,
) {
    let version = Some(version(&analysis));
    if kept.version == version {
        return;
    }
    kept.version = version;
    unsaved.0 = analysis.document.is_unsaved();
    // Another window may have restored the same draft, so the first change goes under an id of this window's own.
    let mut outdated = if kept.is_touched { None } else { kept.id.take() };
    kept.is_touched = true;
    match kept.draft(&analysis, &mut store) {
        Some(draft) => save(
            kept.id.get_or_insert_with(play::fresh_id),
            Slot::Draft,
            serde_json::json!(draft).to_string(),
            &mut store,
        ),
        None => outdated = outdated.or(kept.id.take()),
    }
    if let Some(id) = outdated {
        store.delete_save(&id);
    }
    let drafts = store.all_saves(&GAME, Slot::Draft);
    let is_unused = |id: &String| drafts.iter().all(|draft| !draft.record.contains(id));
    let copies = store.all_saves(&GAME, Slot::DraftFile).into_iter().map(|copy| copy.id.clone());
    for id in copies.filter(is_unused).collect::<Vec<_>>() {
        kept.copy.take_if(|(_, copy)| copy.as_ref() == Some(&id));
        store.delete_save(&id);
    }
}
