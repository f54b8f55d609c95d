; Imports

(scoped_use_list path: (_) @source) @import.prefix
(use_declaration argument: [(identifier) (scoped_identifier)] @source @import)
(use_list [(identifier) (scoped_identifier) (self)] @source @import)
(use_as_clause path: (_) @source alias: (_) @alias) @import
(use_wildcard (_) @source) @import.all
(mod_item name: (_) @source !body) @import.file

; Definitions

(mod_item name: (_) @name body: (_) @body) @definition.module
(struct_item name: (_) @name body: (field_declaration_list)? @body) @definition.struct
(union_item name: (_) @name body: (_) @body) @definition.struct
(enum_item name: (_) @name body: (_) @body) @definition.enum
(enum_variant name: (_) @name) @definition.constant
(trait_item name: (_) @name body: (_) @body) @definition.trait
[(type_item name: (_) @name type: (_) @type) (associated_type name: (_) @name)] @definition.type
(impl_item
  trait: (_)? @implements
  type: [
    (generic_type type: (_) @name)
    (reference_type type: [(type_identifier) @name (generic_type type: (_) @name) (primitive_type) @name (array_type) @name])
    (dynamic_type trait: (_) @name)
    [(type_identifier) (scoped_type_identifier) (primitive_type) (tuple_type) (unit_type) (array_type) (pointer_type)] @name
  ]
  body: (_) @body) @extension

(function_item name: (_) @name return_type: (_)? @type body: (_) @body) @definition.function
(function_signature_item name: (_) @name return_type: (_)? @type) @definition.function
(macro_definition name: (_) @name . (macro_rule) @body) @definition.macro
(const_item name: (_) @name (#not-eq? @name "_") type: (_) @type) @definition.constant
(static_item name: (_) @name type: (_) @type) @definition.variable
(struct_item body: (field_declaration_list (field_declaration name: (_) @name type: (_) @type) @definition.field))
(union_item body: (field_declaration_list (field_declaration name: (_) @name type: (_) @type) @definition.field))

(attribute_item) @decorator
(function_modifiers "async" @async)
(trait_item bounds: (trait_bounds [(type_identifier) (scoped_type_identifier) (generic_type)] @extends))

; Variables

(parameter pattern: (_) @name type: (_) @type) @parameter
(closure_parameters (identifier) @name @parameter)
(type_parameter name: (_) @name bounds: (trait_bounds . (_) @type)?) @parameter.type
[(closure_expression body: (_) @body) (function_type return_type: (_)? @type)] @lambda

(let_declaration pattern: (identifier) @name type: (_)? @type value: (_)? @value) @local
(for_expression pattern: (identifier) @name @local value: (_) @element)
(tuple_pattern (identifier) @name @local)
(tuple_struct_pattern (identifier) @name @local (#match? @name "^[a-z_]"))
(field_pattern name: (shorthand_field_identifier) @name) @local

[(block) (match_arm) (if_expression) (while_expression) (for_expression)] @scope

; Expressions and types

(call_expression function: (_) @value arguments: (_) @arguments) @call
(macro_invocation macro: (_) @value) @call
(field_expression value: (_) @receiver field: (_) @name) @member
[(scoped_identifier path: (_) @receiver name: (_) @name) (scoped_type_identifier path: (_) @receiver name: (_) @name)] @member
[(struct_expression name: (_) @type) (type_cast_expression type: (_) @type)] @cast
(index_expression . (_) @value) @index
[(reference_expression value: (_) @value) (reference_type type: (_) @value) (generic_function function: (_) @value)] @same
; A smart pointer has the methods of what it points to.
(generic_type type: (_) @_pointer (#any-of? @_pointer "Box" "Rc" "Arc" "Pin") type_arguments: (type_arguments . (_) @value)) @same
(generic_type type: (_) @type type_arguments: (_) @arguments) @generic
(array_type element: (_) @type) @array

[(identifier) (type_identifier)] @use
[(attribute (identifier) @ignore) (lifetime (identifier) @ignore) (label (identifier) @ignore) (token_tree (identifier) @ignore)]
[(string_literal) (raw_string_literal) (char_literal) (integer_literal) (float_literal) (array_expression)] @literal
(self) @this
([(identifier) (type_identifier)] @this (#eq? @this "Self"))
