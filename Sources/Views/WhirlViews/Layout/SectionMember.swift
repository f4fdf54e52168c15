@_spi(Engine) import WhirlEngine

/// The part of a `Section` that a view is, by which lists group their rows and lazy containers pin their headers.
package struct SectionMember: Equatable {
    package enum Part {
        case header, row, footer
    }

    package static var none: SectionMember { SectionMember(part: .row, section: nil) }

    package let part: Part
    /// Nil outside any section.
    package let section: ObjectIdentifier?
}

extension View {
    /// Makes the views inside that are marked with `sectionPart(_:)` the members of one section.
    package func section() -> some View { environment(\.section, making: { _ in Reference(()) }) }

    package func sectionPart(_ part: SectionMember.Part) -> some View { wrapped(by: SectionMarker(part: part)) }
}

extension Element {
    package var sectionMember: SectionMember { wrapped(SectionMemberElement.self).last?.member ?? SectionMember.none }
}

private struct SectionMarker: ElementModifier {
    let part: SectionMember.Part

    func update(_ element: SectionMemberElement, in context: UpdateContext) {
        element.member = SectionMember(part: part, section: context.environment.section.map(ObjectIdentifier.init))
    }
}

private final class SectionMemberElement: WrapperElement, DefaultWrapper {
    var member: SectionMember = .none
}

extension EnvironmentValues {
    private enum SectionKey: EnvironmentKey {
        static var defaultValue: Reference<Void>? { nil }
    }

    fileprivate var section: Reference<Void>? {
        get { self[SectionKey.self] }
        set { self[SectionKey.self] = newValue }
    }
}
