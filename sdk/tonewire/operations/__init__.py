# Generated from protocol/ by `python -m codegen`. Do not edit.
"""One module of handlers for each noun. A missing or mistyped handler is a type error here."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tonewire.dispatch.context import Context
    from tonewire.operations import (
        actions,
        arranger,
        audio,
        audition,
        automation,
        bounce,
        capture,
        catalogue,
        clips,
        controls,
        delivery,
        design,
        devices,
        drafts,
        edits,
        envelopes,
        files,
        graph,
        help,
        host,
        library,
        listening,
        live_set,
        markers,
        mcp,
        midi,
        midi_capture,
        mixer,
        nitro,
        offline,
        patch_session,
        project,
        role,
        saved_project,
        scenes,
        setup,
        shaping,
        snapshots,
        song,
        song_import,
        sound,
        soundscape,
        storage,
        tracks,
        transport,
        voice,
    )
    from tonewire_protocol import handlers as required

    _actions: required.ActionsHandlers[Context] = actions
    _arranger: required.ArrangerHandlers[Context] = arranger
    _audio: required.AudioHandlers[Context] = audio
    _audition: required.AuditionHandlers[Context] = audition
    _automation: required.AutomationHandlers[Context] = automation
    _bounce: required.BounceHandlers[Context] = bounce
    _capture: required.CaptureHandlers[Context] = capture
    _catalogue: required.CatalogueHandlers[Context] = catalogue
    _clips: required.ClipsHandlers[Context] = clips
    _controls: required.ControlsHandlers[Context] = controls
    _delivery: required.DeliveryHandlers[Context] = delivery
    _design: required.DesignHandlers[Context] = design
    _devices: required.DevicesHandlers[Context] = devices
    _drafts: required.DraftsHandlers[Context] = drafts
    _edits: required.EditsHandlers[Context] = edits
    _envelopes: required.EnvelopesHandlers[Context] = envelopes
    _files: required.FilesHandlers[Context] = files
    _graph: required.GraphHandlers[Context] = graph
    _help: required.HelpHandlers[Context] = help
    _host: required.HostHandlers[Context] = host
    _library: required.LibraryHandlers[Context] = library
    _listening: required.ListeningHandlers[Context] = listening
    _live_set: required.LiveSetHandlers[Context] = live_set
    _markers: required.MarkersHandlers[Context] = markers
    _mcp: required.McpHandlers[Context] = mcp
    _midi: required.MidiHandlers[Context] = midi
    _midi_capture: required.MidiCaptureHandlers[Context] = midi_capture
    _mixer: required.MixerHandlers[Context] = mixer
    _nitro: required.NitroHandlers[Context] = nitro
    _offline: required.OfflineHandlers[Context] = offline
    _patch_session: required.PatchSessionHandlers[Context] = patch_session
    _project: required.ProjectHandlers[Context] = project
    _role: required.RoleHandlers[Context] = role
    _saved_project: required.SavedProjectHandlers[Context] = saved_project
    _scenes: required.ScenesHandlers[Context] = scenes
    _setup: required.SetupHandlers[Context] = setup
    _shaping: required.ShapingHandlers[Context] = shaping
    _snapshots: required.SnapshotsHandlers[Context] = snapshots
    _song: required.SongHandlers[Context] = song
    _song_import: required.SongImportHandlers[Context] = song_import
    _sound: required.SoundHandlers[Context] = sound
    _soundscape: required.SoundscapeHandlers[Context] = soundscape
    _storage: required.StorageHandlers[Context] = storage
    _tracks: required.TracksHandlers[Context] = tracks
    _transport: required.TransportHandlers[Context] = transport
    _voice: required.VoiceHandlers[Context] = voice
