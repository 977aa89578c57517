"""Install and check a DAW's extension."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.hosts.choice import default_host, set_default_host
from tonewire.hosts.setup import doctor
from tonewire.hosts.setup import install as installer
from tonewire.hosts.setup.daws import EXTENSIONS
from tonewire_protocol.models.setup import (
    Diagnosis,
    Installation,
    SelfTestReport,
    SetupDiagnoseRequest,
    SetupInstallRequest,
    SetupSelfTestRequest,
)


def install(context: Context, request: SetupInstallRequest) -> Installation:
    extension = EXTENSIONS[request.daw]()
    installation = installer.install(extension, request.folder, context.home, context.store)
    set_default_host(context.home, request.daw)
    return installation


def diagnose(context: Context, request: SetupDiagnoseRequest) -> Diagnosis:
    from tonewire.songs.health import check_storage

    extensions = [load() for daw, load in EXTENSIONS.items() if request.daw in (None, daw)]
    return Diagnosis(
        storage=check_storage(context),
        default_host=default_host(context.home),
        daws=[
            doctor.diagnose(each, installer.folder_for(each, context.store), context.home)
            for each in extensions
        ],
    )


def self_test(context: Context, request: SetupSelfTestRequest) -> SelfTestReport:
    from tonewire.self_test.script import run_self_test

    return run_self_test(context, request)
