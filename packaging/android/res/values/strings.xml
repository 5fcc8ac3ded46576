<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name" translatable="false">Quadcade</string>
    <string name="cannot_open">That file could not be read.</string>
    <string name="cannot_save">The file could not be saved.</string>
    <string name="cannot_share">This stage is too large to share as a code.</string>
    <string name="no_picker">This device has no file picker.</string>
    <string name="saved">Saved.</string>
</resources>
