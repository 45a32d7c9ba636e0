//! A private MongoDB server for one test, on loopback. The storage tests in `src/server` use it too.

use std::{
    env,
    io::Write,
    net::{TcpListener, TcpStream},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

pub struct Mongod {
    child: Child,
    command: Command,
    port: u16,
    _folder: tempfile::TempDir,
}

impl Mongod {
    /// If mongod is not installed, returns `None` and prints a notice that bypasses the test harness's output capture.
    /// In CI, a missing mongod fails the test.
    pub fn start(is_replica_set: bool) -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut command = Command::new(env::var_os("MONGOD").unwrap_or("mongod".into()));
        command.args(["--bind_ip", "127.0.0.1", "--nounixsocket", "--wiredTigerCacheSizeGB", "0.25"]);
        command.args(["--port", &port.to_string(), "--dbpath"]).arg(folder.path()).stdout(Stdio::null());
        command.arg("--setParameter=enableTestCommands=1");
        if is_replica_set {
            command.arg("--replSet=rs0");
        }
        let Ok(child) = command.spawn() else {
            assert!(env::var_os("CI").is_none(), "there is no mongod, and CI skips nothing");
            std::io::stderr().write_all(b"SKIPPED: a MongoDB test, since there is no mongod\n").unwrap();
            return None;
        };
        let mut mongod = Self { child, command, port, _folder: folder };
        mongod.wait_until_ready(is_replica_set);
        Some(mongod)
    }

    pub fn url(&self) -> String {
        format!("mongodb://127.0.0.1:{}/parlour?directConnection=true", self.port)
    }

    /// Kills the process, as `kill -9` does.
    pub fn kill(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }

    /// Leaves the replica set without a primary for this long.
    #[allow(dead_code, reason = "the storage tests share this file, and have no failover")]
    pub fn step_down(&self, seconds: u64) {
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let admin = mongodb::Client::with_uri_str(self.url()).await.unwrap().database("admin");
            admin.run_command(mongodb::bson::doc! { "replSetStepDown": seconds as i64, "force": true }).await.unwrap();
        });
    }

    pub fn restart(&mut self) {
        self.kill();
        self.child = self.command.spawn().unwrap();
        self.wait_until_ready(false);
    }

    fn wait_until_ready(&mut self, must_initiate: bool) {
        while TcpStream::connect(("127.0.0.1", self.port)).is_err() {
            assert_eq!(self.child.try_wait().unwrap(), None, "mongod has ended");
            sleep(Duration::from_millis(50));
        }
        let members =
            mongodb::bson::doc! { "_id": "rs0", "members": [{ "_id": 0, "host": format!("127.0.0.1:{}", self.port) }] };
        tokio::runtime::Runtime::new().unwrap().block_on(async {
            let admin = mongodb::Client::with_uri_str(self.url()).await.unwrap().database("admin");
            if must_initiate {
                admin.run_command(mongodb::bson::doc! { "replSetInitiate": members }).await.unwrap();
            }
            for _ in 0..600 {
                let hello = admin.run_command(mongodb::bson::doc! { "hello": 1 }).await.unwrap();
                if hello.get_bool("isWritablePrimary") == Ok(true) {
                    return;
                }
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
            panic!("mongod never becomes the primary");
        });
    }
}

impl Drop for Mongod {
    fn drop(&mut self) {
        self.kill();
    }
}
