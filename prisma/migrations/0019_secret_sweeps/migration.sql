-- CreateTable
CREATE TABLE "secret_sweeps" (
    "account_id" TEXT NOT NULL,
    "config_version" INTEGER NOT NULL,
    "operations" TEXT[],
    "before_at" TIMESTAMPTZ(3) NOT NULL,
    "before_id" TEXT NOT NULL,
    "next_due_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "secret_sweeps_pkey" PRIMARY KEY ("account_id","config_version")
);
