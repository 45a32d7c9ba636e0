//! The native window.

use super::system_fonts;
use crate::{
    app::{
        kit::{Field, Text, Typed},
        nav::Nav,
        probe::Probe,
    },
    store::Library,
};
use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    window::{PresentMode, WindowResizeConstraints},
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::egui::{self, Color32, Id, TextEdit, TextureHandle, Ui};
use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

const PROBE_FILE: &str = "PARLOUR_PROBE";

pub fn run_in_window(data: PathBuf, start: Nav) -> Result<ExitCode, String> {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    }
    let window = Window {
        title: "Parlour".into(),
        name: Some("parlour".into()),
        resolution: (1120, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        present_mode: PresentMode::AutoVsync,
        ..default()
    };
    let library = Library::in_folder(data, super::wake);
    let exit = crate::app::run(window, library, start, is_set(PROBE_FILE));
    Ok(if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Runs when a frame's update has ended, and before it is rendered.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Report;

pub(in crate::app) fn plugin(app: &mut App) {
    app.add_plugins(crate::app::theme::glyphs::plugin);
    if let Some(file) = env::var_os(PROBE_FILE).map(PathBuf::from) {
        app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, Report);
        app.add_systems(Report, move |mut probe: ResMut<Probe>, time: Res<Time<Real>>| {
            probe.update = time.last_update().map_or(0.0, |start| start.elapsed().as_secs_f32() * 1000.0);
            if let Err(cause) = report(&probe, &file) {
                error_once!("cannot write {}: {cause}", file.display());
            }
        });
    }
}

/// A `.jsonl` file gets a line for each frame, and any other holds the latest.
fn report(probe: &Probe, file: &Path) -> io::Result<()> {
    let (line, draft) = (serde_json::to_string(probe)? + "\n", file.with_extension("draft"));
    if file.extension().is_some_and(|extension| extension == "jsonl") {
        fs::File::options().create(true).append(true).open(file)?.write_all(line.as_bytes())
    } else {
        fs::write(&draft, line).and_then(|()| fs::rename(&draft, file))
    }
}

/// Wakes the sleeping app after a while.
pub struct Alarm(mpsc::Sender<Option<Duration>>);

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let event_loop = (**world.resource::<EventLoopProxyWrapper>()).clone();
        let waker = event_loop.clone();
        super::native_jobs::WAKE.get_or_init(|| Box::new(move || _ = waker.send_event(WinitUserEvent::WakeUp)));
        let (sender, waits) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait: Option<Duration> = None;
            loop {
                wait = match waits.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(wait) => wait,
                    Err(RecvTimeoutError::Timeout) if event_loop.send_event(WinitUserEvent::WakeUp).is_ok() => None,
                    Err(_) => return,
                };
            }
        });
        Self(sender)
    }
}

impl Alarm {
    /// Replaces the last setting.
    pub fn set(&self, wait: Option<Duration>) {
        self.0.send(wait).ok();
    }
}

/// Text in a script that our font lacks needs no picture here: an installed font is added for it.
pub fn foreign_text(ui: &Ui, text: &Text, _ink: Color32, _width: f32, _rows: usize) -> Option<TextureHandle> {
    system_fonts::cover(ui, &text.words);
    None
}

pub fn is_typing(ui: &Ui) -> bool {
    ui.text_edit_focused()
}

pub fn edit(ui: &mut Ui, id: Id, rect: egui::Rect, field: Field) -> Typed {
    system_fonts::cover(ui, field.text);
    let edit = match field.multiline {
        true => TextEdit::multiline(field.text).desired_rows(1),
        false => TextEdit::singleline(field.text).vertical_align(egui::Align::Center),
    };
    let edit =
        edit.id(id).hint_text(field.label).frame(egui::Frame::NONE).desired_width(rect.width()).min_size(rect.size());
    let mut inside = ui.new_child(egui::UiBuilder::new().max_rect(rect));
    let response = match field.multiline {
        true => crate::app::kit::scroll().id_salt(id).show(&mut inside, |ui| ui.add(edit)).inner,
        false => inside.add(edit),
    };
    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    if entered {
        // What was entered may be refused, and is then typed anew.
        response.request_focus();
    }
    Typed { changed: response.changed(), entered }
}
