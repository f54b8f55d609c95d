; Namespaces and imports

(namespace_declaration name: (_) @name body: (_) @body) @package
(file_scoped_namespace_declaration name: (_) @name) @package
(using_directive name: (_) @alias . (_) @source) @import
(using_directive !name (_) @source) @import.all
(using_directive "global") @exported

; Definitions

(class_declaration name: (_) @name body: (_)? @body) @definition.class
(record_declaration name: (_) @name body: (_)? @body) @definition.class
(struct_declaration name: (_) @name body: (_)? @body) @definition.struct
(interface_declaration name: (_) @name body: (_)? @body) @definition.interface
(enum_declaration name: (_) @name body: (_)? @body) @definition.enum
(enum_member_declaration name: (_) @name) @definition.constant
(delegate_declaration name: (_) @name) @definition.type

(method_declaration returns: (_) @type name: (_) @name body: (_)? @body) @definition.method
(local_function_statement type: (_) @type name: (_) @name body: (_)? @body) @definition.function
(operator_declaration type: (_) @type operator: _ @name body: (_)? @body) @definition.method
(constructor_declaration name: (_) @name body: (_)? @body) @definition.constructor
(destructor_declaration name: (_) @name body: (_)? @body) @definition.method
(property_declaration type: (_) @type name: (_) @name [(accessor_list) (arrow_expression_clause)] @body) @definition.property
(indexer_declaration type: (_) @type "this" @name [(accessor_list) (arrow_expression_clause)] @body) @definition.property
(event_declaration type: (_) @type name: (_) @name accessors: (_)? @body) @definition.property

(field_declaration
  (modifier) @_modifier (#eq? @_modifier "const")
  (variable_declaration type: (_) @type (variable_declarator name: (_) @name) @definition.constant))
[
  (field_declaration (variable_declaration type: (_) @type (variable_declarator name: (_) @name) @definition.field) @wrapper)
  (event_field_declaration (variable_declaration type: (_) @type (variable_declarator name: (_) @name) @definition.field) @wrapper)
] @wrapper

(attribute_list) @decorator
((modifier) @async (#eq? @async "async"))
(base_list [(identifier) (qualified_name) (generic_name)] @extends)
(primary_constructor_base_type type: (_) @extends)
[(throw_statement (object_creation_expression type: (_) @throws)) (throw_expression (object_creation_expression type: (_) @throws))]

; Variables

(parameter type: (_)? @type name: (_) @name) @parameter
(parameter "=") @optional
(parameter (modifier) @_modifier (#eq? @_modifier "this")) @extended
(parameter_list "params" type: (_) @type name: (_) @name @parameter @rest)
(record_declaration (parameter_list (parameter) @field))
(implicit_parameter) @name @parameter
(type_parameter name: (_) @name) @parameter.type
[(lambda_expression body: (_) @body) (anonymous_method_expression)] @lambda

(variable_declaration type: (implicit_type) (variable_declarator name: (_) @name "=" . (_) @value) @local)
(variable_declaration type: (_) @type (variable_declarator name: (_) @name) @local)
(foreach_statement type: (_) @type left: (identifier) @name @local right: (_) @element)
[
  (catch_declaration type: (_) @type name: (_) @name)
  (declaration_pattern type: (_) @type name: (_) @name)
  (declaration_expression type: (_) @type name: (_) @name)
] @local
[(recursive_pattern type: (_)? @type name: (_) @name) (from_clause name: (_) @name . (_) @element)] @local
(declaration_expression name: (_) @name) @local
(tuple_pattern name: (_) @name @local)
(variable_declarator . (tuple_pattern) @typed . (_) @value)
(foreach_statement left: (tuple_pattern) @typed right: (_) @element)
(is_pattern_expression expression: (_) @value pattern: (_) @typed)
(switch_expression . (_) @value (switch_expression_arm . (_) @typed))
(recursive_pattern type: (_) @type (property_pattern_clause) @typed)
(recursive_pattern !type (property_pattern_clause) @value) @same
(subpattern . (identifier) @name @ignore . (_) @value) @field.pattern
[
  (method_declaration (type_parameter_constraints_clause . (identifier) @name @ignore . (type_parameter_constraint type: (_) @narrowing)))
  (class_declaration (type_parameter_constraints_clause . (identifier) @name @ignore . (type_parameter_constraint type: (_) @narrowing)))
  (interface_declaration (type_parameter_constraints_clause . (identifier) @name @ignore . (type_parameter_constraint type: (_) @narrowing)))
] @body

[(return_statement (_) @return) (arrow_expression_clause (_) @return) (lambda_expression body: (_) @return)]
(variable_declaration type: (_) @type (variable_declarator "=" . (_) @typed))
(property_declaration type: (_) @type value: (_) @typed)
[(expression_statement (assignment_expression left: (_) @value right: (_) @typed)) (arrow_expression_clause (assignment_expression left: (_) @value right: (_) @typed))]

[(block) (query_expression) (switch_expression_arm) (for_statement) (foreach_statement) (catch_clause) (using_statement) (switch_section)] @scope

; Expressions and types

(invocation_expression function: (_) @value arguments: (_) @arguments) @call
(invocation_expression
  function: [
    (member_access_expression name: (generic_name (type_argument_list) @generics))
    (conditional_access_expression (member_binding_expression name: (generic_name (type_argument_list) @generics)))
  ]) @call
(alias_qualified_name name: (_) @value) @same
(alias_qualified_name alias: (_) @ignore)
(constructor_initializer ["this" "base"] @value (argument_list) @arguments) @call
(object_creation_expression type: (_) @type arguments: (_)? @arguments) @new
(implicit_object_creation_expression (argument_list) @arguments) @new
(attribute name: [(identifier) @attribute (qualified_name name: (_) @attribute)] @type (attribute_argument_list)? @arguments) @new
(member_access_expression expression: _ @receiver name: [(identifier) @name (generic_name . (identifier) @name)]) @member
(conditional_access_expression
  condition: _ @receiver
  (member_binding_expression name: [(identifier) @name (generic_name . (identifier) @name)])) @member
(qualified_name qualifier: (_) @receiver name: [(identifier) @name (generic_name . (identifier) @name)]) @member
(cast_expression type: (_) @type) @cast
(as_expression right: (_) @type) @cast
(binary_expression left: (_) @value operator: "??" right: (_) @otherwise) @same
(conditional_expression consequence: (_) @value alternative: (_) @otherwise) @same
(argument name: (_) @name (_) @value .) @entry
(argument (_) @value .) @same
(attribute_argument (assignment_expression left: (_) @name @ignore right: (_) @value)) @entry
(initializer_expression (assignment_expression left: (identifier) @name right: (_) @value) @entry)
(with_expression . (_) @receiver (with_initializer . (_) @name @ignore . (_) @value) @entry)
(with_expression . (_) @value) @same
(switch_expression . (_) . (switch_expression_arm (_) @value .)) @same
[(object_creation_expression initializer: (_) @typed) (implicit_object_creation_expression (initializer_expression) @typed)] @value
(array_creation_expression type: (_) @type (initializer_expression)? @typed) @cast
[(initializer_expression) (element_binding_expression)] @list
(query_expression (select_clause (_) @value)) @list
[(tuple_pattern) (tuple_expression) (tuple_type)] @tuple
(tuple_element type: (_) @value) @same
(element_access_expression expression: (_) @value) @index
(generic_name . (identifier) @type (type_argument_list) @arguments) @generic
(array_type type: (_) @type) @array

(identifier) @use
(argument name: (_) @ignore)
(anonymous_object_creation_expression (identifier) @ignore . "=")
(initializer_expression (assignment_expression left: (identifier) @ignore))
[(string_literal) (interpolated_string_expression) (verbatim_string_literal) (typeof_expression)] @literal
"this" @this
"base" @super
