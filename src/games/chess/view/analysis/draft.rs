//! Keeps a draft of unsaved analysis and of a position that has been set up, and brings it back at the next start.

use super::{
    AnalysisBoard,
    editor::{Editor, Placement},
    loading,
};
use crate::{
    app::{
        frame::{Draw, Pass},
        nav::UnsavedWork,
    },
    games::chess::{GAME, pgn, tree::ROOT},
    play::{self, Name, Saved, Slot},
    store::CachedStore,
};
use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use shakmaty::Chess;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Kept>().add_systems(Startup, restore).add_systems(Pass, keep.in_set(Draw::Entities));
}

#[derive(Serialize, Deserialize)]
struct Draft {
    /// Only the games that were changed, however large their file is.
    pgn: String,
    is_unsaved: bool,
    editor: Option<Placement>,
}

/// What tells one state of the board from another: the document's revision, whether it is unsaved, and the editor.
type Version = (u64, bool, Option<Placement>);

#[derive(Resource, Default)]
struct Kept {
    /// The draft's id in the store.
    id: Option<String>,
    version: Option<Version>,
    /// Whether the board has changed since the start.
    is_touched: bool,
}

fn version(analysis: &AnalysisBoard) -> Version {
    (analysis.document.revision(), analysis.document.is_unsaved(), analysis.editor.as_ref().map(Editor::placement))
}

fn draft(analysis: &AnalysisBoard) -> Option<Draft> {
    let document = &analysis.document;
    let is_from_file = analysis.place.is_some() || document.pgn_file().entries.len() > 1;
    let pgn = if document.is_unsaved() {
        document.unsaved_text()
    } else if !is_from_file && document.tree().position(ROOT) != Chess::new() {
        pgn::write(document.tree())
    } else {
        String::new()
    };
    let editor = analysis.editor.as_ref().map(Editor::placement);
    (!pgn.is_empty() || editor.is_some()).then(|| Draft { pgn, is_unsaved: document.is_unsaved(), editor })
}

/// The analysis board belongs to the device, so its drafts have the default name as their owner.
fn restore(mut analysis: ResMut<AnalysisBoard>, mut kept: ResMut<Kept>, mut store: NonSendMut<CachedStore>) {
    if let Some(saved) = store.saves(&GAME, Slot::Draft, &Name::default()).first()
        && let Ok(draft) = serde_json::from_str::<Draft>(&saved.record)
    {
        if let Ok((mut document, _)) = loading::load_at_once(draft.pgn.into_bytes()) {
            document.at = document.tree().end_of(ROOT);
            if draft.is_unsaved {
                document.mark_all_unsaved();
            }
            analysis.document = document;
        }
        analysis.editor = draft.editor.as_ref().and_then(Editor::restore);
        kept.id = Some(saved.id.clone());
    }
    kept.version = Some(version(&analysis));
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
    let restored = if kept.is_touched { None } else { kept.id.take() };
    kept.is_touched = true;
    match draft(&analysis) {
        Some(draft) => {
            let id = kept.id.get_or_insert_with(play::fresh_id);
            let (slot, record) = (Slot::Draft.key(&GAME), serde_json::json!(draft).to_string());
            store.save(id, Some(Saved { id: id.clone(), slot, owner: Name::default(), updated: play::now(), record }));
        }
        None => {
            if let Some(id) = kept.id.take() {
                store.save(&id, None);
            }
        }
    }
    if let Some(id) = restored {
        store.save(&id, None);
    }
}
