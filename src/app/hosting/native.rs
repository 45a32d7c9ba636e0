//! Starts and stops the server, and shows its address.

use super::StartHosting;
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Text},
        nav::{GameList, Navigate, Screen},
        notices::Notices,
        platform,
        settings::ActiveSettings,
        theme::Themed,
    },
    link::Site,
    server::{Config, ServerThread},
    server_options::ServerOptions,
    store::CachedStore,
};
use bevy::prelude::*;
use std::{
    net::{IpAddr, Ipv4Addr},
    path::{Path, PathBuf},
};

/// A fixed port keeps a phone's stored games, which belong to the address. A test stays on this machine.
const ADDRESSES: &[&str] = if cfg!(test) { &["127.0.0.1:0"] } else { &["0.0.0.0:8080", "0.0.0.0:8088", "0.0.0.0:0"] };

pub fn plugin(app: &mut App) {
    app.add_observer(start).add_systems(Pass, show.in_set(Draw::Dialogs).run_if(in_state(Dialog::Hosting)));
    app.add_systems(
        Last,
        (|mut commands: Commands| commands.remove_resource::<Hosting>()).run_if(on_message::<AppExit>),
    );
}

#[derive(Resource)]
struct Hosting {
    _server: ServerThread,
    has_site: bool,
}

/// The site that the Linux archive carries, or the one that `scripts/play` names.
fn find_site() -> Option<PathBuf> {
    let mut folders =
        std::env::var_os("PARLOUR_WEB").map(PathBuf::from).into_iter().chain(platform::installed("parlour/site"));
    folders.find(|folder| folder.join("index.html").is_file())
}

/// How the names of virtual machines' and containers' adapters begin, in lower case.
const VIRTUAL_ADAPTERS: [&str; 10] =
    ["br-", "bridge", "docker", "lxc", "vbox", "veth", "virbr", "virtualbox", "vmnet", "vmware"];

fn local_address() -> Ipv4Addr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses =
        interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() && !address.is_link_local() => {
                Some((&*interface.name, address))
            }
            _ => None,
        });
    addresses.min_by_key(rank).map_or(Ipv4Addr::LOCALHOST, |(_, address)| address)
}

/// The least is the likeliest to be on the home network. A virtual adapter is the gateway of its own network, and so has
/// its first address. Home networks mostly use 192.168, and VPNs the other private ranges.
fn rank((adapter, address): &(&str, Ipv4Addr)) -> impl Ord + use<> {
    let is_virtual = VIRTUAL_ADAPTERS.iter().any(|start| adapter.to_lowercase().starts_with(start));
    let [first, .., last] = address.octets();
    (is_virtual, !address.is_private(), last == 1, [192, 10, 172].iter().position(|&range| range == first))
}

fn start(
    request: On<StartHosting>,
    games: Res<GameList>,
    store: NonSend<CachedStore>,
    mut settings: ResMut<ActiveSettings>,
    mut notices: Notices,
    mut commands: Commands,
) {
    if settings.hosted.is_none() {
        let (database, web) = (Path::new(&store.location()).join("server.db"), find_site());
        let has_site = web.is_some();
        let server = match ServerThread::start(
            ADDRESSES,
            Config { games: games.0, database, web, options: ServerOptions::household() },
        ) {
            Ok(server) => server,
            Err(cause) => return notices.warn(tr!("hosting-failed", cause = cause)),
        };
        let host = if server.address.ip().is_unspecified() { local_address().into() } else { server.address.ip() };
        settings.hosted = Some(Site::new(&format!("http://{host}:{}", server.address.port())));
        commands.insert_resource(Hosting { _server: server, has_site });
    }
    commands.write_message(request.0.clone());
}

fn show(
    hosting: Option<Res<Hosting>>,
    screen: Res<State<Screen>>,
    frame: Res<Frame>,
    mut settings: ResMut<ActiveSettings>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    let (Some(hosting), Some(site)) = (hosting, settings.hosted.clone()) else { return dialogs.close() };
    let mut is_stopped = false;
    let closed = kit::dialog(&frame.ctx, &tr!("hosting"), |ui| {
        Text::new(tr!(if hosting.has_site { "hosting-note" } else { "hosting-no-site" })).show(ui);
        if hosting.has_site {
            let square = kit::line(ui, 180.0_f32.min(ui.available_width()));
            kit::qr_code(ui, square.shrink(4.0), site.as_str());
        }
        Text::new(site.as_str()).size(18.0).bold().ink(ui.colours().accent).wrap_anywhere().centred().show(ui);
        is_stopped = Button::new(tr!("hosting-stop")).danger().show(ui);
    });
    if is_stopped {
        settings.hosted = None;
        commands.remove_resource::<Hosting>();
        if *screen.get() == Screen::Room {
            commands.write_message(Navigate::Home);
        }
    }
    if closed || is_stopped {
        dialogs.close();
    }
}

#[test]
fn the_home_network_is_preferred_to_a_virtual_machines() {
    let wifi = ("wlan0", Ipv4Addr::new(10, 0, 0, 23));
    for other in [("virbr0", [192, 168, 122, 7]), ("Ethernet 2", [192, 168, 56, 1]), ("tun0", [172, 16, 0, 9])] {
        assert!(rank(&wifi) < rank(&(other.0, other.1.into())), "{other:?}");
    }
}
