; This grammar names no fields, so parts are known by their order.

; Packages and imports

(package_header (identifier) @name) @package
(import_header (identifier) @source (wildcard_import)) @import.all
(import_header (identifier) @source (import_alias (_) @alias)?) @import

; Definitions

(class_declaration "interface" (type_identifier) @name) @definition.interface
(class_declaration (type_identifier) @name (enum_class_body) @body) @definition.enum
(class_declaration (type_identifier) @name (class_body)? @body) @definition.class
(object_declaration (type_identifier) @name (class_body)? @body) @definition.class
(object_literal) @object
(enum_entry (simple_identifier) @name (class_body)? @body) @definition.constant
(enum_entry (class_body) @object)
(type_alias (type_identifier) @name "=" . (_) @type) @definition.type

(secondary_constructor "{"? @body) @definition.constructor
(function_declaration
  (simple_identifier) @name
  (function_value_parameters)
  [(user_type) (nullable_type) (function_type)]? @type
  (function_body)? @body) @definition.function
(property_declaration
  (modifiers (property_modifier) @_const (#eq? @_const "const"))
  (variable_declaration . (simple_identifier) @name)) @definition.constant
(class_body (property_declaration (variable_declaration . (simple_identifier) @name)) @definition.property)
(enum_class_body (property_declaration (variable_declaration . (simple_identifier) @name)) @definition.property)
(property_declaration (variable_declaration . (simple_identifier) @name (_)? @type)) @definition.variable
(property_declaration (variable_declaration . (simple_identifier) @name) "=" . (_) @value) @more
(property_declaration (variable_declaration . (simple_identifier) @name) (property_delegate) @value) @more

[(annotation) (file_annotation)] @decorator
((function_modifier) @async (#eq? @async "suspend"))
(delegation_specifier [(user_type) @extends (constructor_invocation . (_) @extends) (explicit_delegation . (_) @extends)])
(jump_expression "throw" (call_expression . (_) @throws (#match? @throws "^[A-Z]\\w*$")))
(function_body "=" . (_) @return)

; Variables

(function_declaration [(user_type) (nullable_type)] @type @parameter @extended . (simple_identifier))
(property_declaration [(user_type) (nullable_type)] @type @parameter @extended . (variable_declaration))
(class_parameter (simple_identifier) @name . (_) @type) @parameter
(class_parameter (binding_pattern_kind)) @field
(class_parameter "=") @optional
(parameter . (simple_identifier) @name (_) @type .) @parameter
(function_value_parameters (parameter) @optional . "=")
(function_value_parameters (parameter_modifiers) @_many (#eq? @_many "vararg") . (parameter) @rest)
(class_parameter (modifiers) @_many (#match? @_many "vararg")) @rest
(type_parameter (type_identifier) @name (_)? @type) @parameter.type
[(lambda_literal) (anonymous_function) (function_type)] @lambda
(lambda_parameters (variable_declaration . (simple_identifier) @name (_)? @type) @parameter)

(lambda_parameters (multi_variable_declaration) @parameter)
[(function_type . (type_identifier) @type @parameter @extended) (function_type_parameters (_) @type @parameter)]
(function_type (function_type_parameters) . (_) @type) @lambda
(lambda_literal (statements (_) @return .))

(for_statement (variable_declaration . (simple_identifier) @name) @local . (_) @element)
(for_statement (multi_variable_declaration) @typed . (_) @element)
(property_declaration (multi_variable_declaration) @typed . (_) @value)
(property_declaration (variable_declaration (simple_identifier) . (_) @type) "=" . (_) @typed)
(multi_variable_declaration (variable_declaration . (simple_identifier) @name) @local)
(multi_variable_declaration) @tuple
(when_subject (variable_declaration . (simple_identifier) @name) @local . (_) @value)
[
  (when_expression
    (when_subject . [(simple_identifier) @name (navigation_expression) @name (variable_declaration . (_) @name)])
    (when_entry . (when_condition (type_test "is" (_) @narrowing)) . (control_structure_body) @body))
  (if_expression . (check_expression . (_) @name "is" (_) @narrowing) . (_) @body)
  (if_expression . (conjunction_expression (check_expression . (_) @name "is" (_) @narrowing)) . (_) @body)
  (conjunction_expression . (check_expression . (_) @name "is" (_) @narrowing)) @body
  (statements (if_expression . (check_expression . (_) @name "!is" (_) @narrowing))) @body
]
(catch_block (simple_identifier) @name @local . (_) @type)

[(statements) (for_statement) (catch_block) (getter) (setter)] @scope

; Expressions and types

; A lambda after the parentheses is parsed as a second call.
(call_expression . (call_expression) @value (call_suffix . (annotated_lambda))) @same
(call_expression . (call_expression) @call (call_suffix . (annotated_lambda (lambda_literal) @trailing)))
(call_expression
  . (_) @value
  (call_suffix (type_arguments)? @generics (value_arguments)? @arguments (annotated_lambda (lambda_literal) @trailing)?)) @call
(value_argument . (simple_identifier) @name . "=" . (_) @value) @entry
(annotation (constructor_invocation . (_) @type (value_arguments) @arguments) @new)
(infix_expression . (_) @receiver . (simple_identifier) @name . (_) @trailing) @call
(delegation_specifier (constructor_invocation . (_) @type (value_arguments) @arguments) @new)
(constructor_delegation_call ["this" "super"] @value (value_arguments) @arguments) @call
(callable_reference (type_identifier)? @receiver (simple_identifier) @name) @call
[(callable_reference (type_identifier) @value "class") (navigation_expression . (callable_reference "class") @value)] @same
(navigation_expression . (_) @receiver (navigation_suffix (simple_identifier) @name)) @member
(directly_assignable_expression . (_) @receiver . (navigation_suffix (simple_identifier) @name) .) @member
(user_type (type_identifier) @receiver . (type_identifier) @name @member)
(user_type (type_identifier) @type . (type_arguments) @arguments .) @generic
(user_type (type_identifier) . (type_identifier) @value .) @same
(property_delegate (_) @value) @index
[(statements (_) @value .) (try_expression . (statements) @value)] @same
(if_expression . (_) . (_) @value . (_)? @otherwise) @same
(when_expression (when_entry (control_structure_body) @value) .) @same
(as_expression (_) @type .) @cast
(elvis_expression . (_) @value . (_) @otherwise) @same
(indexing_expression . (_) @value) @index

[(simple_identifier) (type_identifier) (interpolated_identifier)] @use
(identifier (simple_identifier) @ignore)
(value_argument (simple_identifier) @ignore . "=")
[(string_literal) (integer_literal) (boolean_literal)] @literal
(constructor_delegation_call "this" @this)
[(super_expression) "super"] @super
