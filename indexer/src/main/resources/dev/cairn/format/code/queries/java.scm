; Packages and imports

(package_declaration [(identifier) (scoped_identifier)] @name) @package
(import_declaration [(identifier) (scoped_identifier)] @source (asterisk)) @import.all
(import_declaration [(identifier) (scoped_identifier)] @source) @import

; Definitions

(class_declaration name: (_) @name body: (_) @body) @definition.class
(record_declaration name: (_) @name body: (_) @body) @definition.class
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
(annotation_type_declaration name: (_) @name body: (_) @body) @definition.interface
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_constant name: (_) @name body: (_)? @body) @definition.constant
(enum_declaration name: (_) @type body: (enum_body (enum_constant body: (_) @object)))
(object_creation_expression type: (_) @type (class_body) @object)

(method_declaration type: (_) @type name: (_) @name body: (_)? @body) @definition.method
(annotation_type_element_declaration type: (_) @type name: (_) @name) @definition.method
(constructor_declaration name: (_) @name body: (_) @body) @definition.constructor
(compact_constructor_declaration name: (_) @name body: (_) @body) @definition.constructor

(field_declaration
  (modifiers "static" "final")
  type: (_) @type
  declarator: (variable_declarator name: (_) @name) @definition.constant) @wrapper
(field_declaration type: (_) @type declarator: (variable_declarator name: (_) @name) @definition.field) @wrapper
(constant_declaration type: (_) @type declarator: (variable_declarator name: (_) @name) @definition.constant) @wrapper

[(annotation) (marker_annotation)] @decorator
(superclass (_) @extends)
(extends_interfaces (type_list (_) @extends))
(super_interfaces (type_list (_) @implements))
(throws (_) @throws)
(throw_statement (object_creation_expression type: (_) @throws))

; Variables

(record_declaration parameters: (formal_parameters (formal_parameter) @field))
(formal_parameter type: (_) @type name: (_) @name) @parameter
(spread_parameter (modifiers)? (_) @type . (variable_declarator name: (_) @name)) @parameter @rest
(type_parameter (type_identifier) @name (type_bound . (_) @type)?) @parameter.type
(lambda_expression body: (_) @body) @lambda
(lambda_expression parameters: (identifier) @name @parameter)
(inferred_parameters (identifier) @name @parameter)

(local_variable_declaration
  type: (type_identifier) @_type (#eq? @_type "var")
  declarator: (variable_declarator name: (_) @name value: (_) @value)) @local
(local_variable_declaration type: (_) @type declarator: (variable_declarator name: (_) @name) @local)
(enhanced_for_statement type: (_) @type name: (_) @name @local value: (_) @element)
(resource type: (_) @type name: (_) @name value: (_) @value) @local
(catch_formal_parameter (catch_type . (_) @type) name: (_) @name) @local
(instanceof_expression right: (_) @type name: (_) @name) @local
(type_pattern . (_) @type (identifier) @name) @local
(record_pattern_component . (_) @type (identifier) @name) @local

[(block) (for_statement) (enhanced_for_statement) (catch_clause) (try_with_resources_statement) (switch_block)] @scope

; Expressions and types

(method_invocation object: (_)? @receiver name: (_) @name arguments: (_) @arguments) @call
(method_reference . (_) @receiver (identifier) @name) @call
(method_reference . (_) @type "new") @new
(explicit_constructor_invocation constructor: (_) @value arguments: (_) @arguments) @call
(object_creation_expression type: (_) @type arguments: (_) @arguments) @new
(field_access object: (_) @type field: (this)) @cast
(field_access object: (_) @receiver field: (identifier) @name) @member
(scoped_type_identifier . (_) @receiver (type_identifier) @name .) @member
(scoped_identifier scope: (_) @receiver name: (_) @name) @member
(cast_expression type: (_) @type) @cast
(ternary_expression consequence: (_) @value) @same
(assignment_expression left: (_) @value) @same
(annotated_type (_) @value .) @same
(array_access array: (_) @value) @index
(generic_type . (_) @type (type_arguments) @arguments) @generic
(array_type element: (_) @type) @array
(array_creation_expression type: (_) @type) @array

[(identifier) (type_identifier)] @use
(element_value_pair key: (_) @ignore)
(labeled_statement (identifier) @ignore)
[(string_literal) (class_literal) (binary_expression) (unary_expression)] @literal
(this) @this
(super) @super
