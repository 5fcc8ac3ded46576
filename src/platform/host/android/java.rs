//! Calls to `Services.java`, and the functions that `Native.java` declares.

use super::mailbox::MAILBOX;
use crate::input::Event;
use crate::level::import::MAX_SET_BYTES;
use crate::ui::Request;
use jni::errors::{Error, Result};
use jni::objects::{GlobalRef, JByteArray, JClass, JObject, JString, JValue};
use jni::sys::{jboolean, jfloat, jint};
use jni::{JNIEnv, JavaVM};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

struct Connection {
    machine: JavaVM,
    services: GlobalRef,
    data_folder: PathBuf,
}

static CONNECTION: OnceLock<Connection> = OnceLock::new();

/// The app's private folder.
pub fn data_folder() -> Option<PathBuf> {
    Some(CONNECTION.get()?.data_folder.clone())
}

pub fn ask(request: &Request) -> Result<()> {
    let (method, texts) = match request {
        Request::Quit => ("leave", vec![]),
        Request::Share(text) => ("share", vec![text]),
        Request::Paste => ("paste", vec![]),
        Request::PickFile => ("pickFile", vec![]),
        Request::Export { name, text } => ("export", vec![name, text]),
    };
    let signature = format!("({})V", "Ljava/lang/String;".repeat(texts.len()));
    let connection = CONNECTION.get().ok_or(Error::NullPtr("the activity"))?;
    let mut env = connection.machine.attach_current_thread_permanently()?;
    // The game thread never returns to Java, so without a frame its references would never be freed.
    let outcome = env.with_local_frame(4, |env| {
        let texts = texts.iter().map(|text| env.new_string(text)).collect::<Result<Vec<_>>>()?;
        let arguments: Vec<_> = texts.iter().map(JValue::from).collect();
        env.call_method(&connection.services, method, signature, &arguments).map(drop)
    });
    env.exception_clear()?;
    outcome
}

/// Turns a failure into an exception for the Java caller, unless one is already on its way.
fn or_throw(mut env: JNIEnv, work: impl FnOnce(&mut JNIEnv) -> Result<()>) {
    match work(&mut env) {
        Ok(()) | Err(Error::JavaException) => {}
        Err(error) => _ = env.throw_new("java/lang/IllegalStateException", error.to_string()),
    }
}

fn text(env: &mut JNIEnv, string: &JString) -> Result<String> {
    env.get_string(string).map(String::from)
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_connect(env: JNIEnv, _: JClass, services: JObject, folder: JString) {
    or_throw(env, |env| {
        let (machine, services) = (env.get_java_vm()?, env.new_global_ref(services)?);
        let data_folder = text(env, &folder)?.into();
        CONNECTION.get_or_init(|| Connection { machine, services, data_folder });
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_wake(_: JNIEnv, _: JClass) {
    MAILBOX.wake();
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_setAway(_: JNIEnv, _: JClass, away: jboolean) {
    MAILBOX.set_away(away != 0);
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_awaitSleep(_: JNIEnv, _: JClass, milliseconds: jint) {
    MAILBOX.await_sleep(Duration::from_millis(milliseconds.unsigned_abs().into()));
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_setDisplay(
    _: JNIEnv,
    _: JClass,
    density: jfloat,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
) {
    MAILBOX.set_display(density, [left, top, right, bottom].map(|pixels| pixels as f32));
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_receivePaste(env: JNIEnv, _: JClass, pasted: JString) {
    or_throw(env, |env| text(env, &pasted).map(|pasted| MAILBOX.post(Event::Pasted(pasted))));
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_receiveFile(env: JNIEnv, _: JClass, name: JString, bytes: JByteArray) {
    or_throw(env, |env| {
        MAILBOX.post(Event::File { name: text(env, &name)?, bytes: env.convert_byte_array(bytes)? });
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "system" fn Java_games_quadcade_Native_fileLimit(_: JNIEnv, _: JClass) -> jint {
    MAX_SET_BYTES as jint
}
