openapi: 3.1.0
info:
  title: Catalogue
  version: "1"
  description: The Grid's modules, and Tonewire's ready-made instruments.
tags:
  - {name: catalogue, description: Look up Grid modules and recipes.}
paths:
  /catalogue/search:
    post:
      operationId: search_grid_modules
      summary: Search the Grid's modules by name or purpose.
      description: Use it to find a module and its ports before you build or edit a patch.
      x-effect: read
      x-toolset: patch
      x-positional: query
      requestBody: &search
        content:
          application/json:
            schema:
              type: object
              properties:
                query: {type: string, maxLength: 200, default: "", description: "Words such as `ladder filter`. Empty lists everything."}
                limit: {type: integer, minimum: 1, maximum: 256, default: 20, description: Matches to return.}
                offset: {type: integer, minimum: 0, default: 0, description: Matches to skip.}
      responses: &found
        "200":
          description: The best matches first.
          content: {application/json: {schema: {$ref: "#/components/schemas/ModulePage"}}}
  /catalogue/modulators:
    post:
      operationId: search_grid_modulators
      summary: Search the Grid's LFOs, envelopes, sequencers and random sources.
      description: Use it to find a module that moves other modules.
      x-effect: read
      x-toolset: grid
      x-positional: query
      requestBody: *search
      responses: *found
  /catalogue/describe:
    post:
      operationId: grid_describe_module
      summary: Show a module's ports, parameters, ranges, options and units.
      description: Use it before you set a module's values.
      x-effect: read
      x-toolset: patch
      x-positional: module
      x-fine-print:
        - >-
          A parameter with no known scale takes only native numbers, and an option whose stored value nobody
          has observed cannot be set. An option's native value is its backing value, not its position.
        - >-
          The catalogue's facts come from the MIT-licensed projects critx-jt/bitwig-grid-bridge and
          BANANASJIM/bitwig-agent, and from public presets.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [module]
              properties:
                module: {type: string, minLength: 1, maxLength: 64, description: Its name or package id.}
      responses:
        "200":
          description: The module.
          content: {application/json: {schema: {$ref: "#/components/schemas/ModuleManual"}}}
  /catalogue/recipes:
    post:
      operationId: grid_list_recipes
      summary: List the ready-made instruments and their controls.
      description: Use it to choose a sound for a part, or a patch to start from.
      x-effect: read
      x-toolset: patch
      x-positional: role
      x-fine-print:
        - >-
          In Tonewire's renderer each recipe measures -20 LUFS, within 1 LU, on a typical phrase at velocity
          100. A single drum measures -15 LUFS over its loudest 100 ms.
        - >-
          A song's seed moves the parameters behind the controls, and up to seven more traits. A measured
          curve corrects the level: of 1,016 designs, 95 % were within 0.6 dB, and the worst was 1.7 dB off.
        - >-
          A kick ignores its note's pitch. An acid line and an 808 slide where notes overlap, and an acid
          line's velocity is its accent. In a saved preset, the parameters that the controls move are remote
          controls.
        - >-
          As one patch, `kit_909`, `kit_808`, `kit_psy`, `kit_break`, `kit_dusty` and `kit_glitch` are small
          mono versions with eight drums. The other kits are too large for a patch session.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                role: {type: string, maxLength: 64, description: "Only recipes for this role, such as `bass`."}
      responses:
        "200":
          description: The recipes.
          content: {application/json: {schema: {$ref: "#/components/schemas/RecipeList"}}}
components:
  schemas:
    ModuleEntry:
      description: A kind of module. A port's position in its list is its index.
      type: object
      required: [name, package_id, category, purpose, inputs, outputs]
      properties:
        name: {type: string, description: Its name in Bitwig.}
        package_id: {$ref: "patch.yaml#/components/schemas/PackageId"}
        category: {type: string, description: Its group in the module palette.}
        purpose: {type: string, description: What it is for.}
        inputs: {type: array, items: {type: string}, description: Its input ports.}
        outputs: {type: array, items: {type: string}, description: Its output ports.}
    ModulePage:
      description: One page of matching modules.
      type: object
      required: [modules, total]
      properties:
        modules: {type: array, items: {$ref: "#/components/schemas/ModuleEntry"}, description: The best match first.}
        total: {type: integer, description: How many match in all.}
        next_offset: {type: integer, description: Present when more pages follow.}
    ModuleManual:
      description: All that is known about a kind of module.
      allOf: [{$ref: "#/components/schemas/ModuleEntry"}]
      type: object
      required: [width, height, modulation_outputs, parameters]
      properties:
        width: {type: integer, description: Its usual width in Grid cells.}
        height: {type: integer, description: Its usual height in Grid cells.}
        modulation_outputs: {type: array, items: {type: string}, description: Its sources for modulation routes.}
        parameters: {type: array, items: {$ref: "#/components/schemas/ParameterManual"}, description: Its parameters.}
    ParameterDomain:
      description: The native values that a module's parameter takes.
      type: object
      required: [id, type]
      properties:
        id: {type: string, description: Its exact id.}
        type: {type: string, enum: [float, integer, boolean, option], description: The kind of value.}
        minimum: {type: number, description: A number's lowest native value.}
        maximum: {type: number, description: A number's highest native value.}
        options:
          description: Backing values by label; null where what Bitwig stores is not known.
          type: object
          additionalProperties: {type: [integer, "null"]}
    ParameterManual:
      description: A parameter of a kind of module.
      allOf: [{$ref: "#/components/schemas/ParameterDomain"}]
      type: object
      required: [default_display]
      properties:
        default: {$ref: "patch.yaml#/components/schemas/NativeValue", description: Left out where it is not known.}
        default_display: {type: string, description: The default as a musician reads it.}
        musical_range: {type: string, description: The range in musical units. Left out where only native numbers are accepted.}
        scale: {type: string, description: "The formula from the native value x, and any option that it depends on."}
        scale_basis:
          type: string
          enum: [measured, documented, stored, inferred]
          description: >-
            How the formula is known: measured in Bitwig by others, documented, from the unit codes
            that real presets store, or as the only formula that fits an observed display.
    RecipeEntry:
      description: A ready-made instrument.
      type: object
      required: [id, description, controls]
      properties:
        id: {type: string, description: Pass it as `recipe`.}
        description: {type: string, description: How it is meant to sound.}
        controls: {type: array, items: {type: string}, description: The names of its controls.}
    RecipeControl:
      description: A named way to change a recipe's sound.
      type: object
      required: [description, unit, minimum, maximum, neutral]
      properties:
        description: {type: string, description: What it does.}
        unit: {type: string, description: The unit of its values.}
        minimum: {type: number, description: Its lowest value.}
        maximum: {type: number, description: Its highest value.}
        neutral: {type: number, description: The value at which the recipe is as designed.}
    RecipeList:
      description: Recipes, and what their controls mean.
      type: object
      required: [recipes, controls]
      properties:
        recipes: {type: array, items: {$ref: "#/components/schemas/RecipeEntry"}, description: Grouped by role.}
        controls: {type: object, additionalProperties: {$ref: "#/components/schemas/RecipeControl"}, description: By name.}
