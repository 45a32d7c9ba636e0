//! The name of the opening that is on a board.

use crate::{
    app::{job::JobHandle, kit::Text},
    games::chess::opening::{Opening, OpeningJob},
};

#[derive(Default)]
pub struct OpeningName {
    job: JobHandle<OpeningJob>,
    /// The line that was last answered, and its names by ply.
    answered: Option<(OpeningJob, Vec<(usize, Opening)>)>,
    /// How many positions that line has in common with the one on the board.
    shared_positions: usize,
}

impl OpeningName {
    pub fn poll(&mut self, line: OpeningJob) {
        if self.answered.as_ref().is_none_or(|(answered, _)| *answered != line)
            && let Some(names) = self.job.take(line.clone())
        {
            self.answered = Some((line.clone(), names));
        }
        self.shared_positions = self.answered.as_ref().map_or(0, |(answered, _)| answered.shared_positions(&line));
    }

    /// The name after this many plies. Until a new move has been looked up, the name before it stays.
    pub fn after(&self, plies: usize) -> Option<&Opening> {
        let (_, names) = self.answered.as_ref()?;
        names.iter().rfind(|(ply, _)| *ply <= plies && *ply < self.shared_positions).map(|(_, opening)| opening)
    }
}

pub fn label(opening: &Opening) -> Text {
    Text::new(&opening.name).size(14.0).soft().centred().elide()
}
