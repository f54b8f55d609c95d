; Namespaces and imports

(namespace_definition name: (_) @name body: (_)? @body) @package
(namespace_use_declaration (namespace_name) @source (namespace_use_group)) @import.prefix
(namespace_use_clause . (_) @source alias: (_)? @alias) @import
[
  (require_expression [(_ . (string_content) @source .) (binary_expression right: (_ . (string_content) @source .))])
  (require_once_expression [(_ . (string_content) @source .) (binary_expression right: (_ . (string_content) @source .))])
  (include_expression [(_ . (string_content) @source .) (binary_expression right: (_ . (string_content) @source .))])
  (include_once_expression [(_ . (string_content) @source .) (binary_expression right: (_ . (string_content) @source .))])
] @import.file

; Definitions

(class_declaration name: (_) @name body: (_) @body) @definition.class
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
(trait_declaration name: (_) @name body: (_) @body) @definition.trait
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_case name: (_) @name) @definition.constant
(anonymous_class) @object

(method_declaration name: (_) @name (#eq? @name "__construct")) @definition.constructor
(method_declaration name: (_) @name return_type: (_)? @type body: (_)? @body) @definition.method
(function_definition name: (_) @name return_type: (_)? @type body: (_) @body) @definition.function
(property_declaration type: (_)? @type (property_element name: (variable_name (name) @name)) @definition.property) @wrapper
(const_declaration (const_element . (name) @name) @definition.constant) @wrapper

(attribute_group) @decorator
(base_clause (_) @extends)
(class_interface_clause (_) @implements)
(use_declaration [(name) (qualified_name)] @extends)
(throw_expression (object_creation_expression . [(name) (qualified_name)] @throws))

; Variables, named without their "$"

(simple_parameter type: (_)? @type name: (variable_name (name) @name)) @parameter
(property_promotion_parameter type: (_)? @type name: (variable_name (name) @name)) @parameter @field
(variadic_parameter type: (_)? @type name: (variable_name (name) @name)) @parameter @rest
[(simple_parameter default_value: (_)) (property_promotion_parameter default_value: (_))] @optional
[(anonymous_function return_type: (_)? @type body: (_) @body) (arrow_function return_type: (_)? @type body: (_) @body)] @lambda

(assignment_expression left: (variable_name (name) @name) right: (_) @value) @local
(assignment_expression left: (member_access_expression object: (_) @receiver name: (name) @name) right: (_) @value) @assignment
(foreach_statement . (_) @element . [(variable_name (name) @name) (pair (variable_name (name) @name) .)] @local)
(catch_clause type: (type_list . (_) @type) name: (variable_name (name) @name) @local)

; Expressions and types

((qualified_name . (name) @ignore) @source @module)
(function_call_expression function: [(name) (qualified_name)] @value arguments: (_) @arguments) @call
[
  (member_call_expression object: (_) @receiver name: (name) @name arguments: (_) @arguments)
  (nullsafe_member_call_expression object: (_) @receiver name: (name) @name arguments: (_) @arguments)
  (scoped_call_expression scope: (_) @receiver name: (name) @name arguments: (_) @arguments)
] @call
(object_creation_expression . [(name) (qualified_name)] @type (arguments)? @arguments) @new
[
  (member_access_expression object: (_) @receiver name: (name) @name)
  (nullsafe_member_access_expression object: (_) @receiver name: (name) @name)
  (scoped_property_access_expression scope: (_) @receiver name: (variable_name (name) @name))
  (class_constant_access_expression . (_) @receiver . (name) @name)
  (qualified_name (namespace_name) @receiver (name) @name)
] @member
; Each part of a namespace stands for the path up to it.
(namespace_name (name) @receiver . (name) @name @member)
(namespace_name (name) @value .) @same
[(union_type . (_) @value . (_)? @otherwise) (binary_expression left: (_) @value operator: "??" right: (_) @otherwise)] @same
(subscript_expression . (_) @value) @index

(name) @use
[(variable_name (name) @ignore) (argument name: (_) @ignore) (namespace_name (name) @ignore)]
[(string) (encapsed_string) (integer) (array_creation_expression)] @literal
((variable_name) @this (#eq? @this "$this"))
([(relative_scope) (name)] @this (#any-of? @this "self" "static"))
((relative_scope) @super (#eq? @super "parent"))
