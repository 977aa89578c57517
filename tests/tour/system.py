"""Help, settings, and Nitro on its test double."""

NOUNS = {"help", "mcp", "nitro", "storage"}


def visit(call):
    name = call("find_operations", query="compose a song")["operations"][0]["name"]
    call("describe_operation", name=name)
    call("get_producer_workflow", name=call("get_producer_workflow")["workflows"][0]["name"])
    call("get_mcp_configuration", client="cursor")
    call("repair_store")
    call("get_storage_usage")
    call("clean_storage")
    call("grid_nitro_status")
    call("inspect_grid_nitro", name=call("search_grid_nitro", query="filter")["modules"][0]["name"])
