; inherits: ecmascript

(import_require_clause (identifier) @alias source: (_) @source) @import
(export_statement "=" (identifier) @value) @export.default

; Definitions

(abstract_class_declaration name: (_) @name body: (_) @body) @definition.class
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_body [(property_identifier) @name (enum_assignment name: (_) @name)] @definition.constant)
(type_alias_declaration name: (_) @name value: (_) @type) @definition.type
[(internal_module name: (_) @name body: (_)? @body) (module name: (_) @name body: (_)? @body)] @definition.module

(function_signature name: (_) @name return_type: (_)? @type) @definition.function
(method_signature name: (_) @name (#eq? @name "constructor")) @definition.constructor
(method_signature name: (_) @name return_type: (_)? @type) @definition.method
(abstract_method_signature name: (_) @name return_type: (_)? @type) @definition.method
(public_field_definition name: (_) @name value: [(arrow_function) (function_expression)] @value) @definition.function
(public_field_definition name: (_) @name type: (_)? @type value: (_)? @value) @definition.field
(interface_body (property_signature name: (_) @name type: (_)? @type) @definition.property)
(type_alias_declaration
  value: [
    (object_type (property_signature name: (_) @name type: (_)? @type) @definition.property)
    (intersection_type (object_type (property_signature name: (_) @name type: (_)? @type) @definition.property))
    (intersection_type
      (intersection_type (object_type (property_signature name: (_) @name type: (_)? @type) @definition.property)))
  ])
(property_signature name: (_) @name type: (_)? @type) @local
(object_type) @object

(ambient_declaration) @wrapper
(extends_clause value: (_) @extends !type_arguments)
(extends_clause value: (_) @type type_arguments: (_) @arguments) @generic @extends
(extends_type_clause type: (_) @extends)
(implements_clause (_) @implements)

; Variables

[
  (required_parameter pattern: (rest_pattern (_) @name) type: (_)? @type) @rest
  (required_parameter pattern: [(identifier) (this)] @name type: (_)? @type value: (_)? @value)
  (required_parameter pattern: [(object_pattern) (array_pattern)] type: (_)? @type)
  (optional_parameter pattern: (identifier)? @name type: (_)? @type) @optional
] @parameter
(required_parameter value: (_)) @optional
[(required_parameter [(accessibility_modifier) "readonly"]) (optional_parameter [(accessibility_modifier) "readonly"])] @field
[
  (variable_declarator type: (_) @type value: (_) @typed)
  (variable_declarator name: [(object_pattern) (array_pattern)] @typed type: (_) @type)
  (public_field_definition type: (_) @type value: (_) @typed)
  (required_parameter type: (_) @type value: (_) @typed)
  (as_expression . (_) @typed . (_) @type)
  (satisfies_expression . (_) @typed . (_) @type)
]
(type_parameter name: (_) @name constraint: (_)? @type) @parameter.type
[(function_type return_type: (_) @type) (call_signature return_type: (_)? @type) (constructor_type) (construct_signature)] @lambda

; Expressions and types

(call_expression type_arguments: (_) @generics) @call
(new_expression type_arguments: (_) @generics) @new
(as_expression . (_) @value "const") @same
(as_expression . (_) . (_) @type) @cast
(satisfies_expression . (_) @value) @same
(nested_type_identifier module: (_) @receiver name: (_) @name) @member
(nested_identifier object: (_) @receiver property: (_) @name) @member
(generic_type name: (_) @type type_arguments: (_) @arguments) @generic
(array_type (_) @type) @array
(conditional_type consequence: (_) @value alternative: (_) @otherwise) @same
(object_type (index_signature (mapped_type_clause type: (index_type_query (_) @value)))) @same
(object_type . (index_signature name: (_) type: (_) @type) .) @array
(tuple_type) @tuple
(tuple_type (_ type: (_) @value) @same)
(type_query (_) @value) @type.of
(lookup_type . (_) @type . (literal_type (string) @name)) @type.of
(lookup_type . (_) @type . (predefined_type)) @type.of
; A later part of an intersection mostly replaces what was omitted from an earlier one.
[(union_type . (_) @value . (_) @otherwise) (intersection_type . (_) @otherwise . (_) @value)] @same

(type_identifier) @use
(this_type) @this
((predefined_type) @literal (#not-any-of? @literal "any" "unknown"))
(literal_type) @literal

; The types of what the shared patterns define.
[
  (function_declaration name: (_) @name return_type: (_) @type)
  (generator_function_declaration name: (_) @name return_type: (_) @type)
  (method_definition name: (_) @name return_type: (_) @type)
  (variable_declarator name: (identifier) @name type: (_) @type)
  (arrow_function return_type: (_) @type)
  (function_expression !name return_type: (_) @type)
] @more
