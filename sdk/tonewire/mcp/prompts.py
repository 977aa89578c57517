"""Workflows as MCP prompts."""

from mcp import MCPError, types

from tonewire_protocol.workflows import WORKFLOWS

_UNLISTED = (
    "Run an operation that is not among your tools with read_operation, edit_operation or, if it "
    "is destructive, call_operation."
)


def list_prompts() -> types.ListPromptsResult:
    return types.ListPromptsResult(
        prompts=[
            types.Prompt(
                name=name,
                title=workflow.title,
                description=workflow.description,
                arguments=[types.PromptArgument(**each._asdict()) for each in workflow.arguments],
            )
            for name, workflow in WORKFLOWS.items()
        ]
    )


def get_prompt(name: str, arguments: dict[str, str]) -> types.GetPromptResult:
    if name not in WORKFLOWS:
        raise MCPError(types.INVALID_PARAMS, f"There is no prompt named {name!r}")
    workflow = WORKFLOWS[name]
    if unknown := arguments.keys() - {each.name for each in workflow.arguments}:
        raise MCPError(types.INVALID_PARAMS, f"{name} has no argument {min(unknown)!r}")
    for each in workflow.arguments:
        if each.required and not arguments.get(each.name):
            raise MCPError(types.INVALID_PARAMS, f"{name} needs {each.name}: {each.description}")
    paragraphs = (
        f"{workflow.title}. {workflow.description}",
        "\n".join(f"{key}: {value}" for key, value in arguments.items() if value),
        "\n".join(f"{number}. {step}" for number, step in enumerate(workflow.steps, 1)),
        _UNLISTED,
    )
    content = types.TextContent(text="\n\n".join(filter(None, paragraphs)))
    return types.GetPromptResult(
        description=workflow.description,
        messages=[types.PromptMessage(role="user", content=content)],
    )
