; Packages and imports. An import's path has no node of its own, so the text from "import" on is its source.

(package_clause name: (_) @name body: (_)? @body) @package
(package_object name: (_) @name body: (_) @body) @package
(import_declaration (namespace_wildcard)) @source @import.all
(import_declaration (namespace_selectors)) @source @import.prefix
(import_declaration (as_renamed_identifier)) @source @import.prefix
(import_declaration (identifier) .) @source @import
(namespace_selectors (identifier) @source @import)
[(arrow_renamed_identifier name: (_) @source alias: (_) @alias) (as_renamed_identifier name: (_) @source alias: (_) @alias)] @import

; Definitions

(class_definition name: (_) @name body: (_)? @body) @definition.class
(object_definition name: (_) @name body: (_)? @body) @definition.class
(trait_definition name: (_) @name body: (_)? @body) @definition.trait
(enum_definition name: (_) @name body: (_) @body) @definition.enum
(simple_enum_case name: (_) @name) @definition.constant
(full_enum_case name: (_) @name) @definition.class
(enum_case_definitions) @wrapper
(type_definition name: (_) @name type: (_)? @type) @definition.type
(instance_expression . (_) @extends (template_body)) @object

(function_definition name: (_) @_name (#eq? @_name "this") body: (_) @body) @definition.constructor
(function_definition name: (_) @name (#not-eq? @name "this") return_type: (_)? @type body: (_) @body) @definition.function
(function_declaration name: (_) @name return_type: (_)? @type) @definition.function
[
  (val_definition pattern: (identifier) @name type: (_)? @type value: (_) @value)
  (var_definition pattern: (identifier) @name type: (_)? @type value: (_) @value)
  (val_declaration name: (_) @name type: (_) @type)
  (var_declaration name: (_) @name type: (_) @type)
  (given_definition name: (_) @name return_type: (_) @type body: (_)? @body)
] @definition.variable

(annotation) @decorator
(extends_clause type: (_) @extends)
(throw_expression (instance_expression . (_) @throws))

; Variables

(class_parameter name: (_) @name type: (_)? @type) @parameter
[(class_parameter ["val" "var"]) @field (class_definition "case" (class_parameters (class_parameter) @field))]
(parameter name: (_) @name type: (repeated_parameter_type type: (_) @type)) @parameter @rest
(parameter name: (_) @name type: (_)? @type) @parameter
[(parameter default_value: (_)) (class_parameter default_value: (_))] @optional
(type_parameters name: (_) @name @parameter.type)
(lambda_expression) @lambda
(lambda_expression parameters: (identifier) @name @parameter)
(binding name: (_) @name type: (_)? @type) @parameter

(enumerator . (identifier) @name . (_) @element) @local
(typed_pattern pattern: (identifier) @name type: (_) @type) @local
[(case_class_pattern (identifier) @name @local) (tuple_pattern (identifier) @name @local)]

[(block) (indented_block) (for_expression) (case_clause)] @scope

; Expressions and types

(call_expression function: (_) @value arguments: (arguments)? @arguments) @call
(infix_expression left: (_) @receiver operator: (identifier) @name) @call
(instance_expression . (_) @type arguments: (_)? @arguments) @new
(field_expression value: (_) @receiver field: (_) @name) @member
[(stable_type_identifier . (_) @receiver . (_) @name) (stable_identifier . (_) @receiver . (_) @name)] @member
(generic_function function: (_) @value) @same
(generic_type type: (_) @type type_arguments: (_) @arguments) @generic

[(identifier) (type_identifier)] @use
[(import_declaration (identifier) @ignore) (package_identifier (identifier) @ignore)]
[(string) (interpolated_string_expression) (integer_literal)] @literal
((identifier) @this (#eq? @this "this"))
((identifier) @super (#eq? @super "super"))
