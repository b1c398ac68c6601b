calculators:
  miracle:
    title: Price a miracle
    page: miracles.md
    unit: point
    extra_unit: reality point
    asks:
      surreality: { type: number, label: Your Surreality, optional: true }
      psi: { type: number, label: Your Psi, optional: true, min: 0 }

    factors:
      trait:
        label: Trait
        help: Does it draw on one of your traits?
        choices:
          theme: { label: Theme, price: 0, text: It draws on your Theme. }
          other: { label: Other trait, price: 3, text: It draws on a trait that is not your Theme. }
          none: { label: No trait, price: 7, text: It has nothing to do with your traits. }

      workability:
        label: Workability
        help: What would it take without a miracle?
        choices:
          self: { label: By hand, price: 0, text: Your own two hands would do. }
          people:
            label: Many hands
            price: 1
            per: people
            text: A number of people could manage it bare-handed.
            instead:
              unpowered: Take it if the GM agrees that simple tools would do the job.
              powered: Take it if the GM agrees that a machine would do the job.
          unpowered: { label: Simple tools, price: 3, text: It would take tools with no power but muscle. }
          powered: { label: Machines, price: 5, text: It would take engines or advanced technology. }
          impossible: { label: Impossible, price: 7, text: Modern physics says that it cannot happen. }

      remove:
        label: Remove
        help: How far off is the farthest target?
        choices:
          self: { label: Yourself, price: 0, text: You are the only target. }
          sense-shot: { label: In sense-shot, price: 1, text: "You can see, hear or otherwise sense it." }
          media: { label: By media, price: 3, text: "A phone, a screen or the like connects you." }
          world: { label: In the world, price: 5, text: It is anywhere else in this world. }
          other-world: { label: Another world, price: 10, text: "It lies in some other world, or some other time." }

      familiarity:
        label: Familiarity
        help: How well do you know its least familiar part?
        choices:
          familiar: { label: Familiar, price: 0, text: It is part of your everyday life. }
          encountered: { label: Encountered, price: 3, text: You have come across the real thing now and then. }
          acquainted: { label: Acquainted, price: 5, text: You know it from books and photographs. }
          aware: { label: Aware, price: 7, text: You know its name and little else. }
          novel: { label: Novel, price: 10, text: It is your own invention. }

      permanence:
        label: Permanence
        help: How long does it go on?
        choices:
          in-use: { label: While in use, price: 0, text: "It is over at once, or ends when you stop using it." }
          days:
            label: Days
            price: 1
            per: days
            text: It lasts for a number of days.
            instead:
              permanent: Take it if you can live with a miracle that never ends by itself.
          permanent: { label: Permanent, price: 10, extra: 1, text: It lasts for good. }
