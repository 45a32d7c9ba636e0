//! The native window.

use crate::{
    account::{
        Account, Synced,
        blocking::{BlockingDevice, finish},
    },
    app::{Start, platform, probe::Probe, theme::glyphs},
    play::Games,
    settings::Settings,
    store::{CachedStore, Store, folder::Folder, notes},
};
use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    window::{PresentMode, WindowResizeConstraints},
};
use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

const EXIT_TIMEOUT: Duration = Duration::from_secs(2);
const PROBE_FILE: &str = "PARLOUR_PROBE";

/// `views` is the plugin that adds the views of the `games`.
pub fn run_in_window(games: Games, views: fn(&mut App), data: PathBuf, start: Start) -> Result<ExitCode, String> {
    let is_set = |name: &str| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err("there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set".into());
    }
    // A file that is being read from a pipe would not outlast the restart.
    #[cfg(target_os = "linux")]
    if is_set("WAYLAND_DISPLAY") && is_set("DISPLAY") && !matches!(start, Start::File(_)) {
        restart_on_x11();
    }
    #[cfg(target_os = "linux")]
    let _preferences = platform::watch_preferences();
    #[cfg(windows)]
    close_own_console();
    let window = Window {
        title: "Parlour".into(),
        name: Some("parlour".into()),
        resolution: (1120, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 320.0, min_height: 320.0, ..default() },
        present_mode: PresentMode::AutoVsync,
        ..default()
    };
    let store = CachedStore::in_folder(games, data.clone(), platform::wake);
    let plugins = (views, glyphs::plugin, probe_plugin);
    let exit = super::windowed_app(window, games, store, start, is_set(PROBE_FILE), plugins).run();
    sync_before_exit(games, data);
    Ok(if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Sends the last moves, so that the game can be picked up on another device. If that fails, the next start sends them.
fn sync_before_exit(games: Games, data: PathBuf) -> Option<Synced> {
    let mut folder = Folder::new(data);
    let player = Settings::parse(&folder.read_settings().ok()?.unwrap_or_default(), games).ok()?.player;
    let id = notes::read_players(&mut folder).ok()?.get(&player.id)?.id.clone();
    let device = BlockingDevice { timeout: EXIT_TIMEOUT, ..BlockingDevice::new(games, folder) };
    finish(finish(Account::of(device, &id)).ok()?.sync()).ok()
}

/// Windows opens a console for a program that has a command line, even when it is started from its icon.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot close a console")]
fn close_own_console() {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetConsoleProcessList(ids: *mut u32, capacity: u32) -> u32;
        safe fn FreeConsole() -> i32;
    }
    let mut ids = [0; 2];
    // SAFETY: `ids` has room for as many ids as the call is told.
    let users = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), 2) };
    // A shell that started the program uses the console too.
    if users == 1 {
        FreeConsole();
    }
}

/// Starts the program anew on XWayland, since winit reports no dropped files on Wayland. Returns only if that fails.
#[cfg(target_os = "linux")]
fn restart_on_x11() {
    use std::os::unix::process::CommandExt;
    if let Ok(program) = env::current_exe() {
        let mut command = std::process::Command::new(program);
        let cause = command.args(env::args_os().skip(1)).env_remove("WAYLAND_DISPLAY").exec();
        eprintln!("parlour: files cannot be dropped on the window: {cause}");
    }
}

/// Runs when a frame's update has ended, and before it is rendered.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Report;

fn probe_plugin(app: &mut App) {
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
