import SwiftSyntax
import WhirlSourceIndex

/// Finds the expressions that make views and animations, and the calls that draw in a `Canvas`.
///
/// The parser knows no types, so it goes by names. A wrong guess is harmless: a mark hands its value on unchanged.
final class SiteCollector: SyntaxVisitor {
    /// One call or member of a chain such as `Circle().fill(.red)`.
    private struct Link {
        let name: String
        /// The chain up to and including this link.
        let whole: ExprSyntax
        let anchor: Int

        var arguments: [LabeledExprSyntax] { whole.as(FunctionCallExprSyntax.self).map { Array($0.arguments) } ?? [] }
    }

    private static let curves: Set<String> = [
        "linear", "easeIn", "easeOut", "easeInOut", "timingCurve", "spring", "smooth", "snappy", "bouncy",
        "interactiveSpring", "interpolatingSpring",
    ]
    private static let timingModifiers: Set<String> = ["delay", "repeatCount", "repeatForever"]
    private static let keyframes: Set<String> = ["LinearKeyframe", "CubicKeyframe", "SpringKeyframe"]
    /// The modifiers that draw something themselves.
    private static let decorations: Set<String> = ["background", "overlay", "border", "safeAreaInset"]
    /// The methods that make a view of a shape or an image, whatever its name.
    private static let painters: Set<String> = ["fill", "stroke", "strokeBorder", "resizable"]

    private(set) var sites: [SourceOutline.Site] = []
    private let literals: [SyntaxIdentifier: Int]
    private let lines: LineTable

    init(for file: SourceFileSyntax, literals: [SyntaxIdentifier: Int]) {
        self.literals = literals
        lines = LineTable(String(decoding: file.syntaxTextBytes, as: UTF8.self))
        super.init(viewMode: .sourceAccurate)
        walk(file)
    }

    override func visitPost(_ node: MemberAccessExprSyntax) { examine(ExprSyntax(node)) }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        if node.calleeName == "withAnimation", node.arguments.isEmpty {
            let start: Int = node.calledExpression.byteRange.upperBound
            sites.append(
                .init(
                    kind: .defaultTiming, range: start..<(node.rightParen?.byteRange.upperBound ?? start), anchor: start
                ))
        }
        examine(ExprSyntax(node))
    }

    private func examine(_ expression: ExprSyntax) {
        // Only a whole chain is examined. One that ends in `#endif` cannot be enclosed, so its start stands for it.
        guard !Syntax(expression).isLinkOfChain,
            !Syntax(expression).ancestors.contains(where: {
                $0.is(ExpressionPatternSyntax.self) || $0.is(AttributeSyntax.self)
            }),
            expression.parent?.kind != .ifConfigClause
        else { return }
        let (links, isImplicit): ([Link], Bool) = Self.links(of: expression)
        guard let last: Link = links.last else { return }
        let isStatement: Bool = Self.isStatement(expression)
        if let site: SourceOutline.Site = timingSite(of: links, isImplicit: isImplicit, in: expression) {
            sites.append(site)
        } else if isStatement, links.count > 1,
            last.name == "draw"
                || last.arguments.dropFirst().first?.label?.text == "with" && Self.painters.contains(last.name)
        {
            sites.append(.init(kind: .drawing, range: expression.byteRange, anchor: last.anchor))
        } else if !isImplicit, isStatement || isSeparateArgument(expression), Self.makesViews(around: expression) {
            addViewSites(of: links, isInStack: Self.isInStack(expression))
        }
    }

    // MARK: Animations

    private func timingSite(of links: [Link], isImplicit: Bool, in expression: ExprSyntax) -> SourceOutline.Site? {
        let isTyped: Bool =
            links[0].name == "Animation" && (links.count > 1 || links[0].whole.is(FunctionCallExprSyntax.self))
        let curve: Link = isTyped && links.count > 1 && links[0].arguments.isEmpty ? links[1] : links[0]
        let isCurve: Bool =
            isImplicit
            && (Self.curves.contains(curve.name) && !curve.arguments.isEmpty || Self.takesAnimation(expression))
        let isModified: Bool = links.dropFirst().contains {
            Self.timingModifiers.contains($0.name) && ($0.name != "delay" || $0.arguments.map(\.label) == [nil])
        }
        guard isTyped || isCurve || isModified && !isImplicit || Self.keyframes.contains(curve.name),
            curve.name != "none", curve.name != "self"
        else { return nil }
        var site = SourceOutline.Site(kind: .timing, range: expression.byteRange, anchor: curve.anchor)
        let nested: [LabeledExprSyntax] =
            curve.arguments.first?.expression.as(FunctionCallExprSyntax.self).map {
                $0.calleeName == "Spring" ? Array($0.arguments) : []
            } ?? []
        site.duration = (curve.arguments + nested).first { ["duration", "response"].contains($0.label?.text) }.map(term)
        site.delay = links.last { $0.name == "delay" }?.arguments.first.map(term)
        let points: [Int] = curve.arguments.prefix(4).compactMap { $0.label == nil ? literals[$0.expression.id] : nil }
        if curve.name == "timingCurve", points.count == 4 { site.controlPoints = points }
        return site
    }

    private func term(_ argument: LabeledExprSyntax) -> SourceOutline.Site.Term {
        literals[argument.expression.id].map { .literal($0) }
            ?? .computed(offset: argument.expression.byteRange.lowerBound)
    }

    /// Whether the expression stands where an `Animation` goes.
    static func takesAnimation(_ expression: some SyntaxProtocol) -> Bool {
        if ["withAnimation", "animation"].contains(expression.receiverName) { return true }
        guard expression.parent?.kind != .labeledExpr else { return false }
        // A closure labelled `animation`, or a declaration of that type.
        for ancestor in Syntax(expression).ancestors {
            if let closure: ClosureExprSyntax = ancestor.as(ClosureExprSyntax.self) {
                return closure.parent?.as(MultipleTrailingClosureElementSyntax.self)?.label.text == "animation"
            }
            if ancestor.is(LabeledExprSyntax.self) || ancestor.is(ConditionElementSyntax.self) { return false }
            if let type: TypeSyntax = ancestor.declaredType {
                return ["Animation", "Animation?"].contains(type.compactText)
            }
        }
        return false
    }

    // MARK: Views

    /// A decoration on a line of its own gets a site, and the view inside it keeps that of the chain's head.
    private func addViewSites(of links: [Link], isInStack: Bool) {
        let head: Link = links[0]
        let isNamed: Bool = head.name.first?.isUppercase == true && !head.name.hasPrefix("CG") && head.name != "Self"
        let isView: Bool =
            isNamed || isInStack && links.count > 1 || links.dropFirst().contains { Self.painters.contains($0.name) }
        var marked: Int = -1
        func add(through index: Int, anchor: Int) {
            guard index > marked, links[index].whole.is(FunctionCallExprSyntax.self) || index > 0 else { return }
            sites.append(.init(kind: .view, range: links[index].whole.byteRange, anchor: anchor))
            marked = index
        }
        for (index, link) in links.enumerated().dropFirst() where Self.decorations.contains(link.name) {
            guard !isView || lines.line(at: link.anchor) != lines.line(at: head.anchor) else { continue }
            if isView { add(through: index - 1, anchor: head.anchor) }
            add(through: index, anchor: link.anchor)
        }
        if isView { add(through: links.count - 1, anchor: head.anchor) }
    }

    /// Whether it is the view that a decoration is given, on a line of its own.
    private func isSeparateArgument(_ expression: ExprSyntax) -> Bool {
        guard expression.parent?.kind == .labeledExpr, Self.decorations.contains(expression.receiverName),
            let list: Syntax = expression.parent?.parent
        else { return false }
        return lines.line(at: list.position.utf8Offset) != lines.line(at: expression.byteRange.lowerBound)
    }

    /// Whether it is a statement of a stack's content, and so a view whatever its name.
    private static func isInStack(_ expression: ExprSyntax) -> Bool {
        expression.parent?.parent?.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName.hasSuffix("Stack")
            == true
    }

    private static func isStatement(_ expression: ExprSyntax) -> Bool {
        [.codeBlockItem, .returnStmt, .postfixIfConfigExpr].contains(expression.parent?.kind)
    }

    /// Whether it is inside a preview, or a declaration whose type is a view.
    private static func makesViews(around expression: ExprSyntax) -> Bool {
        Syntax(expression).ancestors.contains { ancestor in
            ["someView", "AnyView", "Text"].contains(ancestor.declaredType?.compactText)
                || ancestor.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
        }
    }

    /// - Returns: the links from the first, and whether that starts with a dot.
    private static func links(of expression: ExprSyntax) -> (links: [Link], isImplicit: Bool) {
        var links: [Link] = []
        var next: ExprSyntax? = expression
        while let whole: ExprSyntax = next {
            var callee: ExprSyntax = whole.as(FunctionCallExprSyntax.self)?.calledExpression ?? whole
            callee = callee.as(GenericSpecializationExprSyntax.self)?.expression ?? callee
            if let block: PostfixIfConfigExprSyntax = callee.as(PostfixIfConfigExprSyntax.self) {
                next = block.base
            } else if let member: MemberAccessExprSyntax = callee.as(MemberAccessExprSyntax.self) {
                links.append(
                    Link(
                        name: member.declName.baseName.text, whole: whole, anchor: member.declName.byteRange.lowerBound)
                )
                next = member.base
            } else {
                links.append(
                    Link(
                        name: callee.as(DeclReferenceExprSyntax.self)?.baseName.text ?? "", whole: whole,
                        anchor: whole.byteRange.lowerBound))
                return (links.reversed(), false)
            }
        }
        return (links.reversed(), true)
    }
}

extension Syntax {
    /// The type of a variable, or the result of a function, if this declares one and spells that out.
    fileprivate var declaredType: TypeSyntax? {
        self.as(PatternBindingSyntax.self)?.typeAnnotation?.type
            ?? self.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
    }
}
