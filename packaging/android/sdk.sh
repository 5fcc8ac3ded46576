# shellcheck shell=bash disable=SC2034
# What `build` and `check` share: the SDK levels, and where the SDK keeps its tools.

readonly MIN_SDK=28
readonly TARGET_SDK=36
readonly PAGE_BYTES=16384
readonly ALL_ABIS=(arm64-v8a x86_64)

# Prints the path with the highest version among those given that exist.
newest() {
    local path
    for path; do
        if [[ -e $path ]]; then echo "$path"; fi
    done | sort -V | tail -n 1
}

sdk=${ANDROID_HOME:-}
build_tools=$(newest "$sdk"/build-tools/*)
android_jar=$(newest "$sdk"/platforms/android-*/android.jar)
ndk=${ANDROID_NDK_HOME:-$(newest "$sdk"/ndk/*)}
ndk_bin=$(newest "$ndk"/toolchains/llvm/prebuilt/*/bin)
