# Generated from protocol/ by `python -m codegen`. Do not edit.
"""Every model by name. A domain's module is imported when one of its models is first used."""

from importlib import import_module
from typing import TYPE_CHECKING

_DOMAINS = {
    "ActionsProbe": "host_project",
    "ActivityFacet": "host_project",
    "ArrangerClipsFacet": "host_clips",
    "AudioAnalyzeRequest": "audio",
    "AudioBand": "audio",
    "AudioBandDifference": "audio",
    "AudioBandName": "audio",
    "AudioClippedSpan": "audio",
    "AudioComparedFile": "audio",
    "AudioCompareRequest": "audio",
    "AudioComparison": "audio",
    "AudioDivision": "audio",
    "AudioDrawRequest": "audio",
    "AudioEnvelope": "audio",
    "AudioMasking": "audio",
    "AudioMaskingPair": "audio",
    "AudioMaskingRequest": "audio",
    "AudioMatch": "audio",
    "AudioMeasurement": "audio",
    "AudioMidSide": "audio",
    "AudioPicture": "audio",
    "AudioSection": "audio",
    "AudioSectionLevels": "audio",
    "AudioSpanDifference": "audio",
    "AudioStem": "audio",
    "AudioSummary": "audio",
    "Authorization": "common",
    "AutomatedParameter": "host_grid",
    "AutomationFacet": "host_clips",
    "AutomationScale": "host_clips",
    "Beats": "common",
    "BitwigFile": "bitwig_file",
    "BuiltPatch": "design",
    "Cable": "patch",
    "CatalogueDescribeRequest": "catalogue",
    "CatalogueModulatorsRequest": "catalogue",
    "CatalogueRecipesRequest": "catalogue",
    "CatalogueSearchRequest": "catalogue",
    "CreateArrangerClip": "host_clips",
    "CreateLauncherClip": "host_clips",
    "CreateMarker": "host_project",
    "CreateScene": "host_project",
    "CreateTrack": "host_project",
    "DeleteClip": "host_clips",
    "DeleteMarker": "host_project",
    "DeleteScene": "host_project",
    "DeleteTrack": "host_project",
    "DesignAnalyzeRequest": "design",
    "DesignBuildRequest": "design",
    "DesignDrawRequest": "design",
    "DesignValue": "patch_source",
    "DeviceCatalogProbe": "host_devices",
    "DevicePackage": "host_devices",
    "DeviceParametersFacet": "host_devices",
    "DevicePosition": "host_devices",
    "DevicesFacet": "host_devices",
    "DeviceType": "host_devices",
    "Digest": "common",
    "Discovery": "host",
    "DocumentFacet": "host_project",
    "EdgeLanes": "design",
    "EditNotes": "host_clips",
    "ErrorCode": "common",
    "ErrorReport": "common",
    "Exchange": "host",
    "ExchangeReply": "host",
    "ExchangeStatus": "host",
    "ExpressionPoint": "host_clips",
    "FilePath": "common",
    "FilesReadRequest": "bitwig_file",
    "GridAnalysis": "design",
    "GridFacet": "host_grid",
    "GridKind": "patch",
    "GridOutline": "bitwig_file",
    "GridWarning": "design",
    "Handshake": "host",
    "Hello": "host",
    "HelpDescribeRequest": "agent",
    "HelpFindRequest": "agent",
    "HelpWorkflowRequest": "agent",
    "HexColour": "host_project",
    "HostAction": "host_project",
    "HostAutomationPoint": "host_clips",
    "HostClip": "host_clips",
    "HostContract": "host",
    "HostDevice": "host_devices",
    "HostEvidence": "host",
    "HostExpectation": "host",
    "HostMarker": "host_project",
    "HostName": "common",
    "HostNote": "host_clips",
    "HostObservation": "host",
    "HostParameter": "host_devices",
    "HostPrecondition": "host",
    "HostProblem": "host",
    "HostQuery": "host",
    "HostResult": "host",
    "HostScene": "host_project",
    "HostState": "host",
    "HostTrack": "host_project",
    "HostWrite": "host",
    "HostWriteResult": "host",
    "Identifier": "common",
    "InsertDevice": "host_devices",
    "InsertPatch": "host_grid",
    "IntentHypothesis": "design",
    "InvokeAction": "host_project",
    "LaunchClip": "host_clips",
    "LauncherClipsFacet": "host_clips",
    "LauncherPlaybackProbe": "host_clips",
    "LaunchScene": "host_project",
    "LoadMidiClip": "host_clips",
    "LoadPreset": "host_devices",
    "MarkersFacet": "host_project",
    "MasterRecorderProbe": "host_project",
    "McpConfiguration": "mcp_clients",
    "McpConfigurationRequest": "mcp_clients",
    "MetersProbe": "host_project",
    "MidiChord": "midi",
    "MidiKey": "midi",
    "MidiLabel": "midi",
    "MidiPartSummary": "midi",
    "MidiPitch": "common",
    "MidiSummarizeRequest": "midi",
    "MidiSummary": "midi",
    "MidiTempo": "midi",
    "MixerControl": "host_project",
    "MixFacet": "host_project",
    "ModulationRoute": "patch",
    "Modulator": "patch",
    "ModuleDesign": "patch_source",
    "ModuleEntry": "catalogue",
    "ModuleManual": "catalogue",
    "ModuleOutlines": "design",
    "ModulePage": "catalogue",
    "MonoMode": "patch",
    "Name": "common",
    "NativeValue": "patch",
    "NativeValues": "patch",
    "NavigateDevice": "host_devices",
    "Normalized": "common",
    "NoteAttributes": "host_clips",
    "NoteExpression": "host_clips",
    "NotePriority": "patch",
    "NotesFacet": "host_clips",
    "NoteUpdate": "host_clips",
    "ObjectId": "host_project",
    "OperationEntry": "agent",
    "OperationManual": "agent",
    "OperationName": "agent",
    "OperationPage": "agent",
    "PackageId": "patch",
    "ParameterDomain": "catalogue",
    "ParameterManual": "catalogue",
    "ParameterValueProbe": "host_devices",
    "Patch": "patch",
    "PatchAsset": "patch",
    "PatchDesign": "patch_source",
    "PatchDiagram": "design",
    "PatchId": "patch",
    "PatchKey": "patch",
    "PatchModule": "patch",
    "PatchSource": "patch_source",
    "PlaceClip": "host_clips",
    "Play": "host_project",
    "PositionProbe": "host_project",
    "Precord": "design",
    "ProjectFacet": "host_project",
    "ProjectGuard": "host",
    "RecipeControl": "catalogue",
    "RecipeEntry": "catalogue",
    "RecipeList": "catalogue",
    "Redo": "host_project",
    "RemoteControl": "patch",
    "RemoteControlsFacet": "host_devices",
    "RemoveDevice": "host_devices",
    "RenameScene": "host_project",
    "RetriggerMode": "patch",
    "RouteDesign": "patch_source",
    "SaveCheckpoint": "host_project",
    "SavedClip": "bitwig_file",
    "SavedDevice": "bitwig_file",
    "SavedLane": "bitwig_file",
    "SavedMixer": "bitwig_file",
    "SavedNote": "bitwig_file",
    "SavedPoint": "bitwig_file",
    "SavedProject": "bitwig_file",
    "SavedSend": "bitwig_file",
    "SavedTrack": "bitwig_file",
    "SaveInPlace": "host_project",
    "ScenesFacet": "host_project",
    "Seek": "host_project",
    "SelectDevice": "host_devices",
    "SelectedClipFacet": "host_clips",
    "SelectionFacet": "host_devices",
    "SelectRemotePage": "host_devices",
    "SelectTrack": "host_project",
    "SetAutomation": "host_clips",
    "SetDeviceEnabled": "host_devices",
    "SetDeviceParameter": "host_devices",
    "SetDucking": "host_project",
    "SetEngine": "host_project",
    "SetLoop": "host_project",
    "SetMasterRecording": "host_project",
    "SetMeter": "host_project",
    "SetMix": "host_project",
    "SetPatch": "host_grid",
    "SetRemoteControl": "host_devices",
    "SetTempo": "host_project",
    "SlotDevice": "patch",
    "StepArrays": "patch",
    "Stop": "host_project",
    "StopClips": "host_clips",
    "TrackDucking": "host_project",
    "TrackFacet": "host_project",
    "TracksFacet": "host_project",
    "TrackType": "host_project",
    "UnavailablePart": "patch",
    "Undo": "host_project",
    "UpdateClip": "host_clips",
    "UpdateTrack": "host_project",
    "Velocity": "common",
    "VoiceSettings": "patch",
    "WorkflowGuide": "agent",
    "WorkflowList": "agent",
    "WriteOutcome": "host",
    "WriteReceipt": "host",
    "Written": "common",
}

if TYPE_CHECKING:
    from .agent import HelpDescribeRequest as HelpDescribeRequest
    from .agent import HelpFindRequest as HelpFindRequest
    from .agent import HelpWorkflowRequest as HelpWorkflowRequest
    from .agent import OperationEntry as OperationEntry
    from .agent import OperationManual as OperationManual
    from .agent import OperationName as OperationName
    from .agent import OperationPage as OperationPage
    from .agent import WorkflowGuide as WorkflowGuide
    from .agent import WorkflowList as WorkflowList
    from .audio import AudioAnalyzeRequest as AudioAnalyzeRequest
    from .audio import AudioBand as AudioBand
    from .audio import AudioBandDifference as AudioBandDifference
    from .audio import AudioBandName as AudioBandName
    from .audio import AudioClippedSpan as AudioClippedSpan
    from .audio import AudioComparedFile as AudioComparedFile
    from .audio import AudioCompareRequest as AudioCompareRequest
    from .audio import AudioComparison as AudioComparison
    from .audio import AudioDivision as AudioDivision
    from .audio import AudioDrawRequest as AudioDrawRequest
    from .audio import AudioEnvelope as AudioEnvelope
    from .audio import AudioMasking as AudioMasking
    from .audio import AudioMaskingPair as AudioMaskingPair
    from .audio import AudioMaskingRequest as AudioMaskingRequest
    from .audio import AudioMatch as AudioMatch
    from .audio import AudioMeasurement as AudioMeasurement
    from .audio import AudioMidSide as AudioMidSide
    from .audio import AudioPicture as AudioPicture
    from .audio import AudioSection as AudioSection
    from .audio import AudioSectionLevels as AudioSectionLevels
    from .audio import AudioSpanDifference as AudioSpanDifference
    from .audio import AudioStem as AudioStem
    from .audio import AudioSummary as AudioSummary
    from .bitwig_file import BitwigFile as BitwigFile
    from .bitwig_file import FilesReadRequest as FilesReadRequest
    from .bitwig_file import GridOutline as GridOutline
    from .bitwig_file import SavedClip as SavedClip
    from .bitwig_file import SavedDevice as SavedDevice
    from .bitwig_file import SavedLane as SavedLane
    from .bitwig_file import SavedMixer as SavedMixer
    from .bitwig_file import SavedNote as SavedNote
    from .bitwig_file import SavedPoint as SavedPoint
    from .bitwig_file import SavedProject as SavedProject
    from .bitwig_file import SavedSend as SavedSend
    from .bitwig_file import SavedTrack as SavedTrack
    from .catalogue import CatalogueDescribeRequest as CatalogueDescribeRequest
    from .catalogue import CatalogueModulatorsRequest as CatalogueModulatorsRequest
    from .catalogue import CatalogueRecipesRequest as CatalogueRecipesRequest
    from .catalogue import CatalogueSearchRequest as CatalogueSearchRequest
    from .catalogue import ModuleEntry as ModuleEntry
    from .catalogue import ModuleManual as ModuleManual
    from .catalogue import ModulePage as ModulePage
    from .catalogue import ParameterDomain as ParameterDomain
    from .catalogue import ParameterManual as ParameterManual
    from .catalogue import RecipeControl as RecipeControl
    from .catalogue import RecipeEntry as RecipeEntry
    from .catalogue import RecipeList as RecipeList
    from .common import Authorization as Authorization
    from .common import Beats as Beats
    from .common import Digest as Digest
    from .common import ErrorCode as ErrorCode
    from .common import ErrorReport as ErrorReport
    from .common import FilePath as FilePath
    from .common import HostName as HostName
    from .common import Identifier as Identifier
    from .common import MidiPitch as MidiPitch
    from .common import Name as Name
    from .common import Normalized as Normalized
    from .common import Velocity as Velocity
    from .common import Written as Written
    from .design import BuiltPatch as BuiltPatch
    from .design import DesignAnalyzeRequest as DesignAnalyzeRequest
    from .design import DesignBuildRequest as DesignBuildRequest
    from .design import DesignDrawRequest as DesignDrawRequest
    from .design import EdgeLanes as EdgeLanes
    from .design import GridAnalysis as GridAnalysis
    from .design import GridWarning as GridWarning
    from .design import IntentHypothesis as IntentHypothesis
    from .design import ModuleOutlines as ModuleOutlines
    from .design import PatchDiagram as PatchDiagram
    from .design import Precord as Precord
    from .host import Discovery as Discovery
    from .host import Exchange as Exchange
    from .host import ExchangeReply as ExchangeReply
    from .host import ExchangeStatus as ExchangeStatus
    from .host import Handshake as Handshake
    from .host import Hello as Hello
    from .host import HostContract as HostContract
    from .host import HostEvidence as HostEvidence
    from .host import HostExpectation as HostExpectation
    from .host import HostObservation as HostObservation
    from .host import HostPrecondition as HostPrecondition
    from .host import HostProblem as HostProblem
    from .host import HostQuery as HostQuery
    from .host import HostResult as HostResult
    from .host import HostState as HostState
    from .host import HostWrite as HostWrite
    from .host import HostWriteResult as HostWriteResult
    from .host import ProjectGuard as ProjectGuard
    from .host import WriteOutcome as WriteOutcome
    from .host import WriteReceipt as WriteReceipt
    from .host_clips import ArrangerClipsFacet as ArrangerClipsFacet
    from .host_clips import AutomationFacet as AutomationFacet
    from .host_clips import AutomationScale as AutomationScale
    from .host_clips import CreateArrangerClip as CreateArrangerClip
    from .host_clips import CreateLauncherClip as CreateLauncherClip
    from .host_clips import DeleteClip as DeleteClip
    from .host_clips import EditNotes as EditNotes
    from .host_clips import ExpressionPoint as ExpressionPoint
    from .host_clips import HostAutomationPoint as HostAutomationPoint
    from .host_clips import HostClip as HostClip
    from .host_clips import HostNote as HostNote
    from .host_clips import LaunchClip as LaunchClip
    from .host_clips import LauncherClipsFacet as LauncherClipsFacet
    from .host_clips import LauncherPlaybackProbe as LauncherPlaybackProbe
    from .host_clips import LoadMidiClip as LoadMidiClip
    from .host_clips import NoteAttributes as NoteAttributes
    from .host_clips import NoteExpression as NoteExpression
    from .host_clips import NotesFacet as NotesFacet
    from .host_clips import NoteUpdate as NoteUpdate
    from .host_clips import PlaceClip as PlaceClip
    from .host_clips import SelectedClipFacet as SelectedClipFacet
    from .host_clips import SetAutomation as SetAutomation
    from .host_clips import StopClips as StopClips
    from .host_clips import UpdateClip as UpdateClip
    from .host_devices import DeviceCatalogProbe as DeviceCatalogProbe
    from .host_devices import DevicePackage as DevicePackage
    from .host_devices import DeviceParametersFacet as DeviceParametersFacet
    from .host_devices import DevicePosition as DevicePosition
    from .host_devices import DevicesFacet as DevicesFacet
    from .host_devices import DeviceType as DeviceType
    from .host_devices import HostDevice as HostDevice
    from .host_devices import HostParameter as HostParameter
    from .host_devices import InsertDevice as InsertDevice
    from .host_devices import LoadPreset as LoadPreset
    from .host_devices import NavigateDevice as NavigateDevice
    from .host_devices import ParameterValueProbe as ParameterValueProbe
    from .host_devices import RemoteControlsFacet as RemoteControlsFacet
    from .host_devices import RemoveDevice as RemoveDevice
    from .host_devices import SelectDevice as SelectDevice
    from .host_devices import SelectionFacet as SelectionFacet
    from .host_devices import SelectRemotePage as SelectRemotePage
    from .host_devices import SetDeviceEnabled as SetDeviceEnabled
    from .host_devices import SetDeviceParameter as SetDeviceParameter
    from .host_devices import SetRemoteControl as SetRemoteControl
    from .host_grid import AutomatedParameter as AutomatedParameter
    from .host_grid import GridFacet as GridFacet
    from .host_grid import InsertPatch as InsertPatch
    from .host_grid import SetPatch as SetPatch
    from .host_project import ActionsProbe as ActionsProbe
    from .host_project import ActivityFacet as ActivityFacet
    from .host_project import CreateMarker as CreateMarker
    from .host_project import CreateScene as CreateScene
    from .host_project import CreateTrack as CreateTrack
    from .host_project import DeleteMarker as DeleteMarker
    from .host_project import DeleteScene as DeleteScene
    from .host_project import DeleteTrack as DeleteTrack
    from .host_project import DocumentFacet as DocumentFacet
    from .host_project import HexColour as HexColour
    from .host_project import HostAction as HostAction
    from .host_project import HostMarker as HostMarker
    from .host_project import HostScene as HostScene
    from .host_project import HostTrack as HostTrack
    from .host_project import InvokeAction as InvokeAction
    from .host_project import LaunchScene as LaunchScene
    from .host_project import MarkersFacet as MarkersFacet
    from .host_project import MasterRecorderProbe as MasterRecorderProbe
    from .host_project import MetersProbe as MetersProbe
    from .host_project import MixerControl as MixerControl
    from .host_project import MixFacet as MixFacet
    from .host_project import ObjectId as ObjectId
    from .host_project import Play as Play
    from .host_project import PositionProbe as PositionProbe
    from .host_project import ProjectFacet as ProjectFacet
    from .host_project import Redo as Redo
    from .host_project import RenameScene as RenameScene
    from .host_project import SaveCheckpoint as SaveCheckpoint
    from .host_project import SaveInPlace as SaveInPlace
    from .host_project import ScenesFacet as ScenesFacet
    from .host_project import Seek as Seek
    from .host_project import SelectTrack as SelectTrack
    from .host_project import SetDucking as SetDucking
    from .host_project import SetEngine as SetEngine
    from .host_project import SetLoop as SetLoop
    from .host_project import SetMasterRecording as SetMasterRecording
    from .host_project import SetMeter as SetMeter
    from .host_project import SetMix as SetMix
    from .host_project import SetTempo as SetTempo
    from .host_project import Stop as Stop
    from .host_project import TrackDucking as TrackDucking
    from .host_project import TrackFacet as TrackFacet
    from .host_project import TracksFacet as TracksFacet
    from .host_project import TrackType as TrackType
    from .host_project import Undo as Undo
    from .host_project import UpdateTrack as UpdateTrack
    from .mcp_clients import McpConfiguration as McpConfiguration
    from .mcp_clients import McpConfigurationRequest as McpConfigurationRequest
    from .midi import MidiChord as MidiChord
    from .midi import MidiKey as MidiKey
    from .midi import MidiLabel as MidiLabel
    from .midi import MidiPartSummary as MidiPartSummary
    from .midi import MidiSummarizeRequest as MidiSummarizeRequest
    from .midi import MidiSummary as MidiSummary
    from .midi import MidiTempo as MidiTempo
    from .patch import Cable as Cable
    from .patch import GridKind as GridKind
    from .patch import ModulationRoute as ModulationRoute
    from .patch import Modulator as Modulator
    from .patch import MonoMode as MonoMode
    from .patch import NativeValue as NativeValue
    from .patch import NativeValues as NativeValues
    from .patch import NotePriority as NotePriority
    from .patch import PackageId as PackageId
    from .patch import Patch as Patch
    from .patch import PatchAsset as PatchAsset
    from .patch import PatchId as PatchId
    from .patch import PatchKey as PatchKey
    from .patch import PatchModule as PatchModule
    from .patch import RemoteControl as RemoteControl
    from .patch import RetriggerMode as RetriggerMode
    from .patch import SlotDevice as SlotDevice
    from .patch import StepArrays as StepArrays
    from .patch import UnavailablePart as UnavailablePart
    from .patch import VoiceSettings as VoiceSettings
    from .patch_source import DesignValue as DesignValue
    from .patch_source import ModuleDesign as ModuleDesign
    from .patch_source import PatchDesign as PatchDesign
    from .patch_source import PatchSource as PatchSource
    from .patch_source import RouteDesign as RouteDesign
else:
    __all__ = list(_DOMAINS)

    def __getattr__(name):
        if name not in _DOMAINS:
            raise AttributeError(f"Tonewire has no model named {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_DOMAINS[name]}"), name)
        return globals()[name]

    def __dir__():
        return __all__
